import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "../support/scratch-folder.ts";
import type { BookTask, LoopResult } from "./book-task.ts";
import type { LoopName } from "./typescript-loops.ts";

const PYTHON = join(import.meta.dirname, "../../.tools/python-sdks/bin/python");
const SCRIPT = join(import.meta.dirname, "python/loops.py");

/** Python gets an empty home and no other variable, so that no key, URL or proxy of the machine's reaches it. */
export async function runInPython(loop: LoopName, task: BookTask): Promise<LoopResult> {
  if (!existsSync(PYTHON))
    throw new Error("The Python SDKs are not installed. Run test/sdks/python/install.sh.");
  const taskFile = join(scratchFolder({ "task.json": JSON.stringify(task) }), "task.json");
  const { stdout } = await promisify(execFile)(PYTHON, ["-I", SCRIPT, loop, taskFile], {
    env: { HOME: scratchFolder() },
    timeout: 50_000,
  });
  return JSON.parse(stdout) as LoopResult;
}
