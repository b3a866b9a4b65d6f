import {
  asText,
  isContextEdit,
  isKeptFromModel,
  type LoggedEntry,
  projectPath,
  type SpanMessage,
  spanMessageOf,
  textOf,
} from "@turnfold/core";
import type {
  EntriesQuery,
  EntryPage,
  EntryText,
  EntryTextQuery,
  RecallQuery,
  RecallResult,
} from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { rankMessages } from "../recall/rank-messages.ts";

const DEFAULT_PAGE_ENTRIES = 100;
const DEFAULT_PAGE_CHARACTERS = 8000;
const DEFAULT_HITS = 10;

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

export async function readEntryText(
  reader: SessionReader,
  entryId: string,
  query: EntryTextQuery,
): Promise<EntryText> {
  const { offset = 0, limit = DEFAULT_PAGE_CHARACTERS } = query;
  const { entry } = await reader.entryWithId(entryId);
  const view = reader.viewOf(entry);
  const whole = view ? textOf(view.parts) : asText(entry);
  // A page never ends between the halves of a surrogate pair.
  const end = offset + limit + ((whole.codePointAt(offset + limit - 1) ?? 0) > 0xffff ? 1 : 0);
  return {
    entryId,
    text: whole.slice(offset, end),
    totalCharacters: whole.length,
    nextOffset: end < whole.length ? end : null,
  };
}

export async function recall(
  reader: SessionReader,
  { q, limit = DEFAULT_HITS }: RecallQuery,
): Promise<RecallResult> {
  return { hits: await rankMessages(q, searchableMessages(reader), limit) };
}

/** Hits reach the model, so what was edited out of its context or kept from it is not searched. */
async function* searchableMessages(reader: SessionReader): AsyncGenerator<SpanMessage[]> {
  const newestEdits = new Map<string, LoggedEntry>();
  for await (const page of reader.branchPages()) {
    for (const logged of page) {
      const { entry } = logged;
      if (isContextEdit(entry) && !entry.shortened && !newestEdits.has(entry.targetId))
        newestEdits.set(entry.targetId, logged);
    }
    const edits = page.flatMap(({ entry }) => newestEdits.get(entry.id) ?? []);
    const messages = projectPath([...page.filter(({ role }) => role), ...edits], reader.format).map((item) =>
      spanMessageOf(item, reader.format),
    );
    yield messages.filter(({ view }) => !isKeptFromModel(view));
  }
}
