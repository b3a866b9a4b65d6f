import { fieldsOf, isString, itemsOf } from "./fields.ts";
import { fileAccessOf, type FileTools } from "./file-tools.ts";
import { parseCompactionSummary } from "./parse-compaction-summary.ts";
import type { FileLists, SpanMessage } from "./span.ts";
import { pairToolExchanges } from "./tool-exchanges.ts";

const MAX_PATH_CHARACTERS = 4096;
const BREAKS_A_LIST = /[\p{Cc}\u2028\u2029]|<\/?(?:ledger|read-files|modified-files)>/u;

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

/** The lists of a stored summary: from its `details`, or from its text where another program wrote it. */
export function readFileLists(details: unknown, summary: string): FileLists {
  const { readFiles, modifiedFiles } = fieldsOf(details);
  if (!Array.isArray(readFiles) && !Array.isArray(modifiedFiles)) {
    return tidyFileLists(parseCompactionSummary(summary));
  }
  return tidyFileLists({
    readFiles: itemsOf(readFiles).filter(isString),
    modifiedFiles: itemsOf(modifiedFiles).filter(isString),
  });
}

/** Makes the lists disjoint, and drops each path that could not stand alone on a line. */
export function tidyFileLists(files: FileLists): FileLists {
  const modified = lastMentions(files.modifiedFiles);
  const read = lastMentions(files.readFiles).difference(modified);
  return { readFiles: [...read], modifiedFiles: [...modified] };
}

function lastMentions(paths: readonly string[]): Set<string> {
  const ordered = new Set<string>();
  for (const written of paths) {
    const path = written.trim();
    if (!path || path.length > MAX_PATH_CHARACTERS || BREAKS_A_LIST.test(written)) continue;
    ordered.delete(path);
    ordered.add(path);
  }
  return ordered;
}
