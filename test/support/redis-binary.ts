import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const TOOLS = resolve(import.meta.dirname, "../../.tools");
const INSTALLED = join(TOOLS, "redis-server");

function findOnPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

function succeeds(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: ["ignore", "ignore", "inherit"] }).status === 0;
}

/** Installs into a folder of its own and links it last, so a parallel test never sees half an installation. */
function installWithMicromamba(): string | undefined {
  if (!findOnPath("micromamba")) return undefined;
  mkdirSync(TOOLS, { recursive: true });
  const folder = mkdtempSync(join(TOOLS, "redis-"));
  const prefix = join(folder, "env");
  const channel = ["--override-channels", "--channel", "conda-forge"];
  if (succeeds("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, ...channel, "redis-server")) {
    try {
      symlinkSync(join(prefix, "bin/redis-server"), INSTALLED);
      return INSTALLED;
    } catch (error) {
      if (!existsSync(INSTALLED)) throw error;
    }
  }
  rmSync(folder, { recursive: true, force: true });
  return existsSync(INSTALLED) ? INSTALLED : undefined;
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return undefined;
  succeeds("apt-get", "update", "-qq");
  succeeds("apt-get", "install", "-qq", "--yes", "-o", "DPkg::Lock::Timeout=300", "redis-server");
  return findOnPath("redis-server");
}

/** The path of a `redis-server`, which is installed first if there is none. */
export function findOrInstallRedis(): string {
  const path =
    findOnPath("redis-server") ??
    (existsSync(INSTALLED) ? INSTALLED : (installWithMicromamba() ?? installWithApt()));
  if (path) return path;
  throw new Error(
    "The tests need redis-server on PATH: run `brew install redis` or `sudo apt install redis-server`.",
  );
}

/** Lets vitest run this file as a `globalSetup`. */
export function setup(): void {
  findOrInstallRedis();
}
