import { spawnSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const TOOLS = resolve(import.meta.dirname, "../../.tools");

export interface Program {
  name: string;
  /** Where Debian puts it, if not on PATH. */
  debianPath?: string;
  packages: { conda?: string; apt: string; brew: string };
}

function findOnPath(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

function findInstalled({ name, debianPath }: Program): string | undefined {
  return findOnPath(name) ?? globSync([debianPath ?? [], join(TOOLS, name)].flat())[0];
}

function succeeds(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { env, stdio: ["ignore", "ignore", "inherit"] }).status === 0;
}

/** Installs into a folder of its own and links it last, so a parallel test never sees half an installation. */
function installWithMicromamba({ name, packages }: Program): void {
  if (!packages.conda || !findOnPath("micromamba")) return;
  mkdirSync(TOOLS, { recursive: true });
  const folder = mkdtempSync(join(TOOLS, `${name}-`));
  const prefix = join(folder, "env");
  const channel = ["--override-channels", "--channel", "conda-forge"];
  if (succeeds("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, ...channel, packages.conda)) {
    try {
      return symlinkSync(join(prefix, "bin", name), join(TOOLS, name));
    } catch (error) {
      if (!existsSync(join(TOOLS, name))) throw error;
    }
  }
  rmSync(folder, { recursive: true, force: true });
}

function installWithApt({ packages }: Program): void {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return;
  succeeds("apt-get", "update", "-qq");
  const options = ["-qq", "--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300"];
  succeeds("apt-get", "install", ...options, packages.apt);
}

/** The program's path. It is installed first if there is none. */
export function findOrInstall(program: Program): string {
  for (const install of [installWithMicromamba, installWithApt])
    if (!findInstalled(program)) install(program);
  const path = findInstalled(program);
  if (path) return path;
  const { name, packages } = program;
  throw new Error(
    `The tests need ${name} on PATH: run \`brew install ${packages.brew}\` or \`sudo apt install ${packages.apt}\`.`,
  );
}
