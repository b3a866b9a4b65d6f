import type { Format, LoggedEntry, SpanMessage } from "@turnfold/core";
import { PAGE_SIZE } from "../log/read-events.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { type Hit, rankMessages } from "./rank-messages.ts";
import { SearchIndex } from "./search-index.ts";
import { searchTerms } from "./search-terms.ts";
import { changesView, isContentEdit, searchableMessages } from "./searchable-messages.ts";
import { shortlistOf } from "./shortlist.ts";

/** A shorter branch is read whole in a few tens of milliseconds. */
const INDEXED_FROM_MESSAGES = 2000;

/** `upTo` is the last log position that the caller may see. `hasView` is whether the branch has a summary or an edit. */
export async function searchBranch(
  reader: SessionReader,
  query: string,
  { leaf, upTo, limit }: { leaf: { position: number; depth: number }; upTo: number; limit: number },
): Promise<{ hits: Hit[]; hasView: boolean }> {
  const terms = searchTerms(query);
  if (terms.length === 0) return { hits: [], hasView: false };
  const isLong = leaf.depth >= INDEXED_FROM_MESSAGES;
  const index = isLong ? await SearchIndex.ifReady(reader) : undefined;
  const shortlist = index && (await shortlistOf(index, terms, { leaf: leaf.position, upTo, limit }));
  if (shortlist) {
    const { positions, statistics, leavesOutExact, hasView } = shortlist;
    const hits = await rankMessages(terms, listedMessages(reader, index, positions), limit, statistics);
    // The index knows no punctuation, so what it took for `a[i]` may have pushed the real ones off the list.
    if (!leavesOutExact || (hits.at(-1)?.score ?? 0) >= 1) return { hits, hasView };
  }
  // Reading all of it also finds a term inside a longer word.
  let hasView = false;
  async function* pages(): AsyncGenerator<LoggedEntry[]> {
    for await (const page of reader.branchPages(leaf.position)) {
      hasView ||= page.some(({ entry }) => changesView(entry));
      yield page;
    }
  }
  const hits = await rankMessages(terms, branchMessages(pages(), reader.format, upTo), limit);
  if (isLong && !index) SearchIndex.makeInBackground(reader);
  return { hits, hasView };
}

async function* branchMessages(
  pages: AsyncIterable<LoggedEntry[]>,
  format: Format,
  upTo: number,
): AsyncGenerator<SpanMessage[]> {
  const newestEdits = new Map<string, LoggedEntry>();
  for await (const page of pages) {
    for (const logged of page) {
      const { entry } = logged;
      if (isContentEdit(entry) && !newestEdits.has(entry.targetId)) newestEdits.set(entry.targetId, logged);
    }
    const edits = page.flatMap(({ entry }) => newestEdits.get(entry.id) ?? []);
    const messages = page.filter(({ role, position }) => role && position <= upTo);
    yield searchableMessages([...messages, ...edits], format);
  }
}

async function* listedMessages(
  reader: SessionReader,
  { entries }: SearchIndex,
  positions: readonly number[],
): AsyncGenerator<SpanMessage[]> {
  for (let next = 0; next < positions.length;) {
    const page: number[] = [];
    for (let room = PAGE_SIZE.bytes; room > 0 && next < positions.length; next++) {
      const position = positions[next]!;
      for (const needed of new Set([entries[position]!.textOf!, position])) {
        page.push(needed);
        room -= entries[needed]!.bytes;
      }
    }
    yield searchableMessages(
      await Promise.all(page.map((position) => reader.entryAt(position))),
      reader.format,
    );
  }
}
