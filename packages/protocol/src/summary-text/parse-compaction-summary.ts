import { splitTaggedEnd } from "./tagged-lines.ts";

export interface FileLists {
  readFiles: string[];
  modifiedFiles: string[];
}

export interface ParsedSummary extends FileLists {
  /** All that precedes the file lists, the notes, ledger and journal included. */
  body: string;
}

/** Reads the file lists at the very end of a summary. The same tags anywhere else are text. */
export function parseCompactionSummary(text: string): ParsedSummary {
  const modified = splitTaggedEnd(text, "modified-files");
  const read = splitTaggedEnd(modified.before, "read-files");
  return { body: read.before, readFiles: pathsIn(read.content), modifiedFiles: pathsIn(modified.content) };
}

function pathsIn(content: string): string[] {
  return content
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Pi cannot take a compaction back. A newer one with this text, which keeps every message, has the same effect. */
export const NO_SUMMARY = "Nothing is summarized. The whole conversation follows.";
