import type { SpanMessage } from "@turnfold/core";
import { tidyFileLists, type FileLists } from "@turnfold/protocol";
import { fileAccessOf, type FileTools } from "../span/file-tools.ts";
import { pairToolExchanges } from "../span/tool-exchanges.ts";

/** Adds the span's files to the previous lists. Each list ends with the file that was touched last. */
export function collectFileLists(
  previous: FileLists | undefined,
  span: readonly SpanMessage[],
  extraTools?: FileTools,
): FileLists {
  const read = [...(previous?.readFiles ?? [])];
  const modified = [...(previous?.modifiedFiles ?? [])];
  for (const [part, { failed }] of pairToolExchanges(span)) {
    const access = part.type === "toolCall" && !failed ? fileAccessOf(part, extraTools) : undefined;
    for (const path of access?.paths ?? []) (access?.kind === "read" ? read : modified).push(path);
  }
  return tidyFileLists({ readFiles: read, modifiedFiles: modified });
}

export const joinFileLists = (lists: readonly FileLists[]): FileLists => ({
  readFiles: lists.flatMap((list) => list.readFiles),
  modifiedFiles: lists.flatMap((list) => list.modifiedFiles),
});
