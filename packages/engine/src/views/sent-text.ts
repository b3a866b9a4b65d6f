import {
  type SentSearchQuery,
  type SentSearchResult,
  type SentTextQuery,
  type TextPage,
  TurnfoldError,
} from "@turnfold/protocol";
import { mapInSlices } from "@turnfold/slices";
import type { SessionReader } from "../log/session-reader.ts";
import { pageOfText } from "../reads/page-of-text.ts";
import { excerptAround } from "../recall/excerpt.ts";
import { foldCase } from "../recall/search-terms.ts";
import { wholeTextOf } from "./display-parts.ts";
import { SentContext, type SentItem } from "./sent-context.ts";

const MAX_HITS = 100;

/** A page of one item's text, as it is sent. */
export async function readSentText(reader: SessionReader, query: SentTextQuery): Promise<TextPage> {
  for await (const items of allItems(reader, query.branch)) {
    const item = items.find(({ key }) => key === query.key);
    if (item) return pageOfText(wholeTextOf(item.read().parts), query);
  }
  throw new TurnfoldError("not_found", "No such item in this context");
}

/** Finds a string, in any case, in all that is sent. Unlike recall it ranks nothing and knows no word forms. */
export async function searchSentText(
  reader: SessionReader,
  { branch, q }: SentSearchQuery,
): Promise<SentSearchResult> {
  const sought = foldCase(q);
  const result: SentSearchResult = { hits: [], total: 0 };
  for await (const items of allItems(reader, branch)) {
    await mapInSlices(items, ({ key, entryId, edited, title, read }) => {
      const { kind, parts } = read();
      const text = wholeTextOf(parts);
      const offset = foldCase(text).indexOf(sought);
      if (offset < 0 || ++result.total > MAX_HITS) return;
      const excerpt = excerptAround(text, { from: offset, to: offset + sought.length });
      result.hits.push({ key, entryId, edited, kind: title ?? kind, offset, excerpt });
    });
  }
  return result;
}

async function* allItems(reader: SessionReader, leafId: string | undefined): AsyncGenerator<SentItem[]> {
  const context = await SentContext.open(reader, leafId);
  yield context.promptItems();
  yield* context.slices();
}
