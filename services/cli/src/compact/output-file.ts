import { randomUUID } from "node:crypto";
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileError } from "../file-error.ts";

export interface OutputFile {
  /** Replaces the file whole, or not at all. */
  write(content: string | Iterable<string>): Promise<void>;
}

/** Refuses a path that cannot be written now, before a summary has been paid for. */
export function prepareOutputFile(path: string, inputPath: string): OutputFile {
  try {
    const input = statSync(inputPath, { bigint: true });
    const existing = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (existing?.dev === input.dev && existing.ino === input.ino) {
      throw new Error(`it is ${inputPath} itself, which is never changed`);
    }
    if (existing && !existing.isFile()) throw new Error("it is not a regular file");
    const target = existing ? realpathSync(path) : path;
    accessSync(dirname(target), constants.W_OK);
    // A private conversation stays private, and its copy can be written to even when the original cannot.
    const mode = (Number((existing ?? input).mode) & 0o666) | 0o600;
    return { write: (content) => replaceFile(target, content, mode) };
  } catch (error) {
    throw fileError(`cannot write --out ${path}`, error);
  }
}

async function replaceFile(path: string, content: string | Iterable<string>, mode: number): Promise<void> {
  const unfinished = join(dirname(path), `.turnfold-${randomUUID()}.tmp`);
  try {
    await writeFile(unfinished, content, { mode, flag: "wx", flush: true });
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw fileError(`cannot write --out ${path}`, error);
  }
}
