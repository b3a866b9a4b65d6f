import {
  asText,
  type BranchMessage,
  countView,
  messageOfEntry,
  render,
  renderOptionsOf,
  type Slot,
  textOf,
  type Thread,
} from "@turnfold/core";
import type { Message, ModelViewItem, ModelViewPage, ModelViewQuery } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";
import { displayPartOf, displayPartsOf } from "./display-parts.ts";

/** For the prompt and the summary, which are what this view is opened to read. */
const WHOLE_CHARACTERS = 100_000;

/** A repair depends on a message's neighbors, so this many are rendered on each side of a page. */
const MARGIN_ITEMS = 500;

/** Built by the rules that build a context. Nothing is stored. */
export async function readModelView(
  reader: SessionReader,
  { offset, limit }: ModelViewQuery,
): Promise<ModelViewPage> {
  const thread = await reader.loadThread();
  const end = offset + limit;
  const items = [...(offset === 0 ? promptItems(thread) : []), ...itemsBetween(thread, offset, end)];
  const { ratio } = thread.gauge;
  return {
    items: items.map((item) => ({ ...item, tokens: Math.round(ratio * item.tokens) })),
    nextOffset: end < thread.branch.messages.length ? end : null,
  };
}

/** Without a limit a context may hold the whole log, and rendering all of it would hold up other requests. */
function itemsBetween(thread: Thread, start: number, end: number): ModelViewItem[] {
  const { branch, format } = thread;
  const first = Math.max(0, start - MARGIN_ITEMS);
  const { ahead, kept } = render(
    { ...branch, messages: branch.messages.slice(first, end + MARGIN_ITEMS) },
    format,
    renderOptionsOf(thread),
  );
  const itemsOf = (slots: Slot[]): ModelViewItem[] =>
    slots
      .filter(({ index }) => first + index >= start && first + index < end)
      .flatMap(({ index, messages }) =>
        messages.map((message) =>
          messageItem(thread, { message, messages, item: branch.messages[first + index]! }),
        ),
      );
  return [...itemsOf(ahead), ...(start === 0 ? summaryItems(thread) : []), ...itemsOf(kept)];
}

function summaryItems({ branch: { compaction }, format }: Thread): ModelViewItem[] {
  if (!compaction) return [];
  const { entry, tokens } = compaction;
  const blocks = displayPartsOf(format.view(messageOfEntry(entry, format)!).parts, WHOLE_CHARACTERS);
  return [{ entryId: entry.id, kind: entry.type, tokens, edited: false, blocks }];
}

function promptItems({ state: { config, totals }, branch, format }: Thread): ModelViewItem[] {
  const leading = (config.leadingSystem?.value ?? branch.system).map((message) =>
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

interface ShownMessage {
  message: Message;
  /** All that is sent for `item`: the message, and any placeholders beside it. */
  messages: Message[];
  item: BranchMessage;
}

function messageItem({ format, deps }: Thread, { message, messages, item }: ShownMessage): ModelViewItem {
  const view = format.view(message);
  const isItself = message === item.message;
  const isPlaceholder = !isItself && messages.includes(item.message);
  return {
    entryId: isPlaceholder ? null : item.logged.entry.id,
    kind: view.unsent ? "unsent" : view.role,
    tokens: isItself ? item.tokens : countView(view, deps.countText),
    edited: !isPlaceholder && ((item.shortening ?? item.contentEdit) !== undefined || !isItself),
    blocks: displayPartsOf(view.parts),
  };
}
