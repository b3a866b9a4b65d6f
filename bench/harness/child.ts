import { fileURLToPath } from "node:url";
import { corpusPath } from "@turnfold/test/corpus";
import { type RunningCommand, spawnCommand } from "@turnfold/test/processes";

export type HelperServer = RunningCommand & AsyncDisposable & { url: string };

/** Runs one of the benchmarks' modules as a process, with `input` as its one argument. */
function spawnModule(module: string, input: unknown): RunningCommand {
  return spawnCommand([JSON.stringify(input)], {
    command: [process.execPath, fileURLToPath(module)],
    env: { TURNFOLD_CORPUS: corpusPath("") },
  });
}

/** In such a process: its input. */
export const childInput = <Input>(): Input => JSON.parse(process.argv[2] ?? "") as Input;

/** Runs the module to its end, and returns the JSON that it printed. */
export async function askChild<Answer>(module: string, input: unknown): Promise<Answer> {
  const { code, stdout, stderr } = await spawnModule(module, input).exited;
  if (code !== 0) throw new Error(`${module} failed:\n${stderr}`);
  return JSON.parse(stdout) as Answer;
}

/** Starts a module that prints its URL once it listens. */
export async function startHelperServer(module: string, input: unknown = {}): Promise<HelperServer> {
  const server = spawnModule(module, input);
  const [, url = ""] = await server.waitForOutput(/^(http\S+)\n/m);
  return {
    ...server,
    url,
    [Symbol.asyncDispose]: async () => {
      await server.stop();
    },
  };
}
