import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that holds these files and is removed when the running test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempDisposableSync(join(tmpdir(), "turnfold-"));
  onTestFinished(() => folder.remove());
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder.path, name), content);
  return folder.path;
}
