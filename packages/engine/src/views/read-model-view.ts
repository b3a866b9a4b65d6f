import {
  asText,
  countView,
  type Decision,
  type Item,
  messageOfEntry,
  renderWindow,
  textOf,
} from "@turnfold/core";
import type { Message, ModelViewItem, ModelViewPage, ModelViewQuery } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { displayPartOf, displayPartsOf } from "./display-parts.ts";

/** For the prompt and the summary, which are what this view is opened to read. */
const WHOLE_CHARACTERS = 100_000;

/** A repair depends on a message's neighbors, so this many are rendered on each side of a page. */
const MARGIN_ITEMS = 500;

/** Built by the rules that build a context, on a decision that is never stored. */
export async function readModelView(
  reader: SessionReader,
  { offset, limit }: ModelViewQuery,
): Promise<ModelViewPage> {
  const decision = await reader.inspect();
  const opening = offset === 0 ? [...promptItems(decision), ...summaryItems(decision)] : [];
  const end = offset + limit;
  const items = [
    ...opening,
    ...sentBetween(decision, offset, end).map((sent) => messageItem(decision, sent)),
  ];
  const { ratio } = decision.gauge;
  return {
    items: items.map((item) => ({ ...item, tokens: Math.round(ratio * item.tokens) })),
    nextOffset: end < decision.window.items.length ? end : null,
  };
}

/** Without a limit a context may hold the whole log, and rendering all of it would hold up other requests. */
function sentBetween({ window, format, budget }: Decision, start: number, end: number): SentMessage[] {
  const first = Math.max(0, start - MARGIN_ITEMS);
  const { slots } = renderWindow(
    { ...window, items: window.items.slice(first, end + MARGIN_ITEMS) },
    format,
    budget,
  );
  return slots
    .slice(start - first, end - first)
    .flatMap(({ messages }, index) =>
      messages.map((message) => ({ message, messages, item: window.items[start + index]! })),
    );
}

function summaryItems({ window: { compaction }, format }: Decision): ModelViewItem[] {
  if (!compaction) return [];
  const { entry, tokens } = compaction;
  const blocks = displayPartsOf(format.view(messageOfEntry(entry, format)!).parts, WHOLE_CHARACTERS);
  return [{ entryId: entry.id, kind: entry.type, tokens, edited: false, blocks }];
}

function promptItems({ state: { config, totals }, window, format }: Decision): ModelViewItem[] {
  const leading = (config.leadingSystem?.value ?? window.system).map((message) =>
    textOf(format.view(message).parts),
  );
  const pieces = [
    ["system prompt", config.system && asText(config.system.value), config.system?.tokens],
    ["system messages", leading.join("\n\n"), config.leadingSystem?.tokens ?? totals.systemTokens],
    ["tool definitions", config.tools?.value.map(asText).join("\n\n"), config.tools?.tokens],
  ] as const;
  return pieces.flatMap(([title, text, tokens = 0]) => {
    if (!text) return [];
    const blocks = [displayPartOf({ kind: "other", title, text }, WHOLE_CHARACTERS)];
    return [{ entryId: null, kind: "system", tokens, edited: false, blocks }];
  });
}

interface SentMessage {
  message: Message;
  /** All that is sent for `item`: the message, and any placeholders beside it. */
  messages: Message[];
  item: Item;
}

function messageItem({ format, world }: Decision, { message, messages, item }: SentMessage): ModelViewItem {
  const view = format.view(message);
  const isItself = message === item.message;
  const isPlaceholder = !isItself && messages.includes(item.message);
  return {
    entryId: isPlaceholder ? null : item.logged.entry.id,
    kind: view.unsent ? "unsent" : view.role,
    tokens: isItself ? item.tokens : countView(view, world.countText),
    edited: !isPlaceholder && (item.edited || !isItself),
    blocks: displayPartsOf(view.parts),
  };
}
