import { type ChildProcess, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const running = new Set<ChildProcess>();
process.once("exit", () => running.forEach((server) => server.kill("SIGKILL")));

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Resolves once the server has printed that it is ready. */
export function launchServer(
  program: string,
  args: string[],
  ready: RegExp,
  options: SpawnOptions = {},
): Promise<ChildProcess> {
  const server = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  running.add(server);
  return new Promise((resolve, reject) => {
    let output = "";
    const collect = (chunk: Buffer) => {
      if (!ready.test(output)) output += chunk.toString();
      if (ready.test(output)) resolve(server);
    };
    server.stdout.on("data", collect);
    server.stderr.on("data", collect);
    server.once("error", reject);
    server.once("close", () => {
      running.delete(server);
      reject(new Error(`${program} did not start:\n${output}`));
    });
  });
}

/** Resolves when every process that shares the server's output has ended. */
export async function stopServer(server: ChildProcess, signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
  if (!running.has(server)) return;
  server.kill(signal);
  await once(server, "close");
}

/** Another process may take a free port before the server binds it. */
export async function retryIfPortTaken<Result>(start: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await start();
    } catch (error) {
      if (attempt === 10 || !String(error).includes("Address already in use")) throw error;
      await sleep(100);
    }
  }
}
