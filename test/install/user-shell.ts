import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";

type Env = Record<string, string | undefined>;

const SET_BY_PACKAGE_SCRIPTS =
  /^(npm_(lifecycle|package|execpath|node_execpath|config_user_agent)|pnpm_config_verify_deps|NODE_PATH$)/;
const folders = (process.env.PATH ?? "").split(delimiter);

/**
 * Changes to this process's environment. A user's shell has neither the project's Node on its PATH nor the
 * variables of a running package script.
 */
export const userEnv: Env = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => SET_BY_PACKAGE_SCRIPTS.test(name))
      .map((name) => [name, undefined]),
  ),
  PATH: folders.filter((folder) => !folder.includes("node_modules")).join(delimiter),
  npm_config_audit: "false",
  npm_config_fund: "false",
};

function execute(cwd: string, program: string, args: string[], extraEnv: Env = {}): string {
  const env = { ...process.env, ...userEnv, ...extraEnv };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

/** Runs a program as a user would, and gives its standard output. Throws if it fails. */
export const run = (cwd: string, program: string, ...args: string[]): string => execute(cwd, program, args);

/** The same for lines of shell, which stop at the first failure. */
export const runLines = (cwd: string, lines: string, extraEnv?: Env): string =>
  execute(cwd, "sh", ["-ec", lines], extraEnv);
