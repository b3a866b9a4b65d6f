import { sizeOfJson } from "@turnfold/core";
import type { EntriesQuery, EntryPage } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";

const DEFAULT_PAGE_ENTRIES = 100;
/** A page ends with the entry that brings it to this size, however few it has. */
const PAGE_CHARACTERS = 4_000_000;

/** The entries of all branches, in the order in which they were appended. */
export async function readEntries(
  reader: SessionReader,
  { cursor, limit = DEFAULT_PAGE_ENTRIES }: EntriesQuery,
): Promise<EntryPage> {
  const entries: EntryPage["entries"] = [];
  let room = PAGE_CHARACTERS;
  for await (const page of reader.eventPages(Number(cursor ?? 0))) {
    for (const event of page) {
      if (event.type !== "entry_appended") continue;
      if (entries.length === limit || room <= 0) return { entries, nextCursor: String(event.position - 1) };
      entries.push(event.entry);
      room -= sizeOfJson(event.entry);
    }
  }
  return { entries, nextCursor: null };
}
