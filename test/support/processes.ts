import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

const FROM_SOURCE = [process.execPath, resolve(import.meta.dirname, "../../services/cli/src/main.ts")];

export interface CommandOptions {
  /** Added to this process's environment, from which all model and Redis variables are taken out first. */
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** The program and its first arguments. By default, the command's sources on this Node. */
  command?: string[];
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

/** `await using` kills it, if it still runs. */
export interface RunningCommand extends AsyncDisposable {
  pid: number;
  /** Standard output and standard error so far, interleaved. */
  output(): string;
  /** Rejects, with the output, if the process ends without printing it. */
  waitForOutput(pattern: RegExp): Promise<RegExpExecArray>;
  exited: Promise<Exit>;
  signal(name: NodeJS.Signals): void;
  /** SIGTERM, then waits for the drain. */
  stop(): Promise<Exit>;
  /** SIGKILL. */
  kill(): Promise<Exit>;
}

export type RunningServer = RunningCommand & { url: string };

const running = new Set<() => void>();
process.on("exit", () => running.forEach((kill) => kill()));

/** Starts the real `turnfold` command as a process of its own. */
export function spawnCommand(args: string[], options: CommandOptions = {}): RunningCommand {
  const [program = "", ...leadingArgs] = options.command ?? FROM_SOURCE;
  const inherited = Object.entries(process.env).filter(([name]) => !/^(TURNFOLD|OPENAI|OTEL)_/.test(name));
  const child = spawn(program, [...leadingArgs, ...args], {
    cwd: options.cwd,
    env: { ...Object.fromEntries(inherited), ...options.env },
    stdio: ["ignore", "pipe", "pipe"],
  });

  const printed = { stdout: "", stderr: "" };
  let output = "";
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      printed[stream] += text;
      output += text;
      child.emit("printed");
    });
  }

  const kill = () => void child.kill("SIGKILL");
  running.add(kill);
  const exited = once(child, "close").then((): Exit => {
    running.delete(kill);
    return { code: child.exitCode, signal: child.signalCode, ...printed };
  });

  return {
    pid: child.pid ?? -1,
    output: () => output,
    exited,
    signal: (name) => void child.kill(name),
    async waitForOutput(pattern) {
      for (let ended = false; ;) {
        const match = pattern.exec(output);
        if (match) return match;
        if (ended) throw new Error(`turnfold ${args.join(" ")} ended before printing ${pattern}:\n${output}`);
        ended = await Promise.race([once(child, "printed").then(() => false), exited.then(() => true)]);
      }
    },
    stop() {
      // A process that a test has frozen must run again to see the signal.
      child.kill("SIGCONT");
      child.kill("SIGTERM");
      return exited;
    },
    kill() {
      kill();
      return exited;
    },
    async [Symbol.asyncDispose]() {
      kill();
      await exited;
    },
  };
}

export const runCommand = (args: string[], options?: CommandOptions): Promise<Exit> =>
  spawnCommand(args, options).exited;

/** `turnfold serve`, on a free port unless `args` name one. Resolves once it listens. */
export async function startServe(args: string[], options?: CommandOptions): Promise<RunningServer> {
  const server = spawnCommand(["serve", "--port", "0", ...args], options);
  const [, url = ""] = await server.waitForOutput(/^Turnfold is listening on (http\S+) /m);
  return { ...server, url };
}

/** `turnfold worker`. Resolves once it takes jobs. */
export async function startWorkerProcess(args: string[], options?: CommandOptions): Promise<RunningCommand> {
  const worker = spawnCommand(["worker", ...args], options);
  await worker.waitForOutput(/^Turnfold worker is ready/m);
  return worker;
}
