import type { EntriesQuery, EntryPage } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";

const DEFAULT_PAGE_ENTRIES = 100;

/** The entries of all branches, in the order in which they were appended. */
export async function readEntries(
  reader: SessionReader,
  { cursor, limit = DEFAULT_PAGE_ENTRIES }: EntriesQuery,
): Promise<EntryPage> {
  const entries: EntryPage["entries"] = [];
  for await (const page of reader.eventPages(Number(cursor ?? 0))) {
    for (const event of page) {
      if (event.type !== "entry_appended") continue;
      if (entries.length === limit) return { entries, nextCursor: String(event.position - 1) };
      entries.push(event.entry);
    }
  }
  return { entries, nextCursor: null };
}
