import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { type Exit, spawnCommand } from "../support/processes.ts";
import type { ScriptedCall } from "../support/stand-in.ts";

const PACKAGES = resolve(import.meta.dirname, "../../.tools/agents/node_modules");

export interface Task {
  /** Turnfold's origin. */
  url: string;
  turnfoldKey: string;
  providerKey: string;
  /** An empty folder. */
  home: string;
  workspace: string;
  prompt: string;
}

/** A real agent's program, and the calls that its model makes to use its tools. */
export interface Agent {
  name: string;
  /** The header in which it names its session. */
  sessionHeader: string;
  /** What its requests ask the provider to reserve for the answer. */
  outputCap: number;
  run(task: Task): Promise<Exit>;
  read(file: string): ScriptedCall;
  /** The call that loads recall, where the program holds it back until the model asks. */
  loadRecall?: ScriptedCall;
  recall(input: object): ScriptedCall;
}

/** The program inherits nothing from this machine's environment, so it finds no account and no other server. */
export function runProgram(
  program: string,
  args: string[],
  { home, workspace }: Task,
  env: Record<string, string>,
): Promise<Exit> {
  const path = join(PACKAGES, program);
  if (!existsSync(path)) throw new Error(`${program} is missing: run test/agents/install.sh.`);
  const variables = { HOME: home, TMPDIR: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, ...env };
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  const running = spawnCommand(args, { command: ["env", "-i", ...assignments, path], cwd: workspace });
  onTestFinished(async () => {
    await running.stop();
  });
  return running.exited;
}
