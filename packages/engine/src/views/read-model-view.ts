import { textOf } from "@turnfold/core";
import type { ModelViewItem, ModelViewPage, ModelViewQuery } from "@turnfold/protocol";
import { mapInSlices } from "@turnfold/slices";
import type { SessionReader } from "../log/session-reader.ts";
import { displayPartOf, displayPartsOf } from "./display-parts.ts";
import { SentContext, type SentItem } from "./sent-context.ts";

/** For the prompt and the summary, which are what this view is opened to read. */
const WHOLE_CHARACTERS = 100_000;

export async function readModelView(
  reader: SessionReader,
  { branch, offset, limit }: ModelViewQuery,
): Promise<ModelViewPage> {
  const context = await SentContext.open(reader, branch);
  const end = offset + limit;
  const items = [...(offset === 0 ? context.promptItems() : []), ...context.itemsBetween(offset, end)];
  const { ratio } = context.thread.gauge;
  return {
    items: await mapInSlices(items, (item) => clippedItem(item, ratio)),
    nextOffset: end < context.branch.messages.length ? end : null,
    messageCount: offset === 0 ? await countMessages(context) : undefined,
  };
}

function clippedItem({ title, read, countTokens, ...item }: SentItem, ratio: number): ModelViewItem {
  const { kind, parts } = read();
  const blocks = title
    ? [displayPartOf({ kind: "other", title, text: textOf(parts) }, WHOLE_CHARACTERS)]
    : displayPartsOf(parts, kind === "compaction" ? WHOLE_CHARACTERS : undefined);
  return { ...item, kind, blocks, tokens: Math.round(ratio * countTokens()) };
}

/** The state's count is of stored messages, so it knows of no placeholder and of nothing that a repair drops. */
async function countMessages(context: SentContext): Promise<number> {
  let count = context.leadingSystem.length;
  for await (const slice of context.slices()) count += slice.length;
  return count;
}
