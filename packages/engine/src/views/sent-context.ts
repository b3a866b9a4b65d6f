import { setImmediate } from "node:timers/promises";
import {
  asText,
  type BranchMessage,
  countView,
  messageOfEntry,
  render,
  renderOptionsOf,
  type Slot,
  textOf,
  Thread,
  viewBranch,
  type ViewedBranch,
} from "@turnfold/core";
import { type Message, type ModelViewItem, type Part, SENT_SUMMARY_KEY, sentKeyOf } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";

/** Without a limit a context may hold the whole log, and rendering it at once would hold up other requests. */
const SLICE_MESSAGES = 500;
/** A repair depends on a message's neighbors, so this many are rendered on each side of a slice. */
const MARGIN_MESSAGES = 500;

/** A message that the model is sent, or a piece of the prompt. What is costly is worked out on request. */
export interface SentItem extends Pick<ModelViewItem, "key" | "entryId" | "edited"> {
  /** Names a piece of the prompt. */
  title?: string;
  read: () => { kind: string; parts: Part[] };
  countTokens: () => number;
}

/** What the model is sent for a branch, by the rules that build a context. Nothing is stored. */
export class SentContext {
  readonly thread: Thread;
  readonly branch: ViewedBranch;

  private constructor(thread: Thread, branch: ViewedBranch) {
    this.thread = thread;
    this.branch = branch;
  }

  /** `leafId` defaults to the main branch's. */
  static async open(reader: SessionReader, leafId: string | undefined): Promise<SentContext> {
    const leaf = (leafId === undefined ? reader.leaf : await reader.entryWithId(leafId)).position;
    await reader.holdPath({ leaf });
    const thread = new Thread(reader, reader.runtime.deps);
    return new SentContext(thread, viewBranch(thread.pathTo({ leaf }), thread.format));
  }

  get leadingSystem(): Message[] {
    return this.thread.state.config.leadingSystem?.value ?? this.branch.system;
  }

  promptItems(): SentItem[] {
    const { config, totals } = this.thread.state;
    const leading = this.leadingSystem.map((message) => textOf(this.thread.format.view(message).parts));
    const pieces = [
      ["system prompt", config.system && asText(config.system.value), config.system?.tokens],
      ["system messages", leading.join("\n\n"), config.leadingSystem?.tokens ?? totals.systemTokens],
      ["tool definitions", config.tools?.value.map(asText).join("\n\n"), config.tools?.tokens],
    ] as const;
    return pieces.flatMap(([title, text, tokens = 0]): SentItem[] => {
      if (!text) return [];
      const read: SentItem["read"] = () => ({ kind: "system", parts: [{ type: "text", text }] });
      return [{ key: title, title, entryId: null, edited: false, read, countTokens: () => tokens }];
    });
  }

  /** All that follows the prompt, with a pause between two slices. */
  async *slices(): AsyncGenerator<SentItem[]> {
    yield this.itemsBetween(0, SLICE_MESSAGES);
    for (let start = SLICE_MESSAGES; start < this.branch.messages.length; start += SLICE_MESSAGES) {
      await setImmediate();
      yield this.itemsBetween(start, start + SLICE_MESSAGES);
    }
  }

  /** What is sent for a range of the stored messages. The range that starts at 0 has the summary too. */
  itemsBetween(start: number, end: number): SentItem[] {
    const { branch, thread } = this;
    const first = Math.max(0, start - MARGIN_MESSAGES);
    const { ahead, kept } = render(
      { ...branch, messages: branch.messages.slice(first, end + MARGIN_MESSAGES) },
      thread.format,
      renderOptionsOf(thread),
    );
    const itemsOf = (slots: Slot[]): SentItem[] =>
      slots
        .filter(({ index }) => first + index >= start && first + index < end)
        .flatMap(({ index, messages }) => this.#slotItems(branch.messages[first + index]!, messages));
    return [...itemsOf(ahead), ...(start === 0 ? this.#summaryItems() : []), ...itemsOf(kept)];
  }

  #summaryItems(): SentItem[] {
    if (!this.branch.compaction) return [];
    const { entry, tokens } = this.branch.compaction;
    const { format } = this.thread;
    const read: SentItem["read"] = () => ({
      kind: entry.type,
      // In Pi's format the view also has the summary's time, which the model is not sent.
      parts: format.view(messageOfEntry(entry, format)!).parts.filter(({ type }) => type === "text"),
    });
    return [{ key: SENT_SUMMARY_KEY, entryId: entry.id, edited: false, read, countTokens: () => tokens }];
  }

  /** `messages` is all that is sent for `stored`: the message, and any placeholders beside it. */
  #slotItems(stored: BranchMessage, messages: Message[]): SentItem[] {
    const { format, deps } = this.thread;
    const { entry, position } = stored.logged;
    const isWhole = messages.includes(stored.message);
    const isOwn = (message: Message): boolean =>
      isWhole ? message === stored.message : message !== format.bridge;
    const firstOwn = messages.findIndex(isOwn);
    return messages.map((message, index) => {
      const isItself = message === stored.message;
      return {
        key: index === firstOwn ? sentKeyOf(entry.id) : `${position}.${index}`,
        entryId: isOwn(message) ? entry.id : null,
        edited: isOwn(message) && ((stored.shortening ?? stored.contentEdit) !== undefined || !isItself),
        read: () => {
          const { role, parts, unsent } = format.view(message);
          return { kind: unsent ? "unsent" : role, parts };
        },
        countTokens: () => (isItself ? stored.tokens : countView(format.view(message), deps.countText)),
      };
    });
  }
}
