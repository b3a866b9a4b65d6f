import { parseCompactionSummary, type FileLists } from "./parse-compaction-summary.ts";
import { SUMMARY_TAG } from "./tagged-lines.ts";

const MAX_PATH_CHARACTERS = 4096;
const BREAKS_A_LIST = /[\p{Cc}\u2028\u2029]/u;

/** The lists of a stored summary: from its `details`, or from its text where another program wrote it. */
export function readFileLists(details: unknown, summary: string): FileLists {
  const { readFiles, modifiedFiles } = (details ?? {}) as Partial<Record<keyof FileLists, unknown>>;
  if (!Array.isArray(readFiles) && !Array.isArray(modifiedFiles)) {
    return tidyFileLists(parseCompactionSummary(summary));
  }
  return tidyFileLists({
    readFiles: stringsIn(readFiles),
    modifiedFiles: stringsIn(modifiedFiles),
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
    if (!path || path.length > MAX_PATH_CHARACTERS || BREAKS_A_LIST.test(written) || SUMMARY_TAG.test(path))
      continue;
    ordered.delete(path);
    ordered.add(path);
  }
  return ordered;
}

function stringsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}
