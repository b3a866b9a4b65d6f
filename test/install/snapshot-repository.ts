import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "./user-shell.ts";

const root = resolve(import.meta.dirname, "../..");

/** A repository of the work tree as it is now, so that the check covers changes not yet committed. */
export function snapshotRepository(folder: string): void {
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(folder, file));
  }
  run(folder, "git", "init", "--quiet");
  run(folder, "git", "add", "--all");
  const identity = ["-c", "user.name=install check", "-c", "user.email=check@localhost"];
  run(folder, "git", ...identity, "commit", "--quiet", "--no-gpg-sign", "--message", "Snapshot");
}
