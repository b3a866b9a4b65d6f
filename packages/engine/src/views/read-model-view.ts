import { asText, countView, type Decision, type Item, renderWindow, textOf } from "@turnfold/core";
import type { Message, ModelViewItem, ModelViewPage, ModelViewQuery } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { blockOf, blocksOf } from "./blocks.ts";

/** For the prompt and the summary, which are what this view is opened to read. */
const WHOLE_CHARACTERS = 100_000;

/** Built by the rules that build a context, on a decision that is never stored. */
export async function readModelView(
  reader: SessionReader,
  { offset, limit }: ModelViewQuery,
): Promise<ModelViewPage> {
  const decision = await reader.inspect();
  const { window, format, budget, gauge } = decision;
  const { summaryMessage, slots } = renderWindow(window, format, budget);

  const opening = promptItems(decision);
  if (window.compaction && summaryMessage) {
    const { entry, tokens } = window.compaction;
    const blocks = blocksOf(format.view(summaryMessage).parts, WHOLE_CHARACTERS);
    opening.push({ entryId: entry.id, kind: entry.type, tokens, edited: false, blocks });
  }
  const sent = slots.flatMap(({ messages }, index) =>
    messages.map((message) => ({ message, messages, item: window.items[index]! })),
  );

  const end = offset + limit;
  const page = sent.slice(Math.max(0, offset - opening.length), Math.max(0, end - opening.length));
  const items = [...opening.slice(offset, end), ...page.map((one) => messageItem(decision, one))];
  return {
    items: items.map((item) => ({ ...item, tokens: Math.round(gauge.ratio * item.tokens) })),
    nextOffset: end < opening.length + sent.length ? end : null,
  };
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
    const blocks = [blockOf({ kind: "other", title, text }, WHOLE_CHARACTERS)];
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
    blocks: blocksOf(view.parts),
  };
}
