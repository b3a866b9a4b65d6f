import { type LoggedEntry, sizeOfJson, textOf } from "@turnfold/core";
import type { Part, Role } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import { SessionReader } from "../log/session-reader.ts";
import { JOB_MEMORY } from "../memory-share.ts";
import { SEARCH_INDEX_BYTES } from "../memory.ts";
import { changesView, isContentEdit, isRecallCall, searchableMessages } from "./searchable-messages.ts";
import { WordIndex } from "./word-index.ts";

const BYTES_PER_EVENT = 80;
const MOST_AWAITED_EVENTS = 4000;

/** What is known of an entry without reading it. */
export interface IndexedEntry {
  parent: number;
  /** The position of the message whose text it gives: its own, or an edit's target. */
  textOf?: number;
  role?: Role | undefined;
  characters: number;
  bytes: number;
  changesView: boolean;
}

/** A long session's words, on all its branches. Each process makes its own after its first search, and then adds to it. */
export class SearchIndex {
  readonly words: WordIndex = new WordIndex();
  /** By log position. */
  readonly entries: Array<IndexedEntry | undefined> = [undefined];
  readonly #recallCallIds = new Set<string>();
  #updating: Promise<void> | undefined;

  /** The index, if it has all that the reader has or can take in the rest at once. */
  static async ifReady(reader: SessionReader): Promise<SearchIndex | undefined> {
    const index = reader.runtime.cache.searchIndexOf(reader.ref);
    if (!index) return undefined;
    const missing = (): number => reader.state.version + 1 - index.entries.length;
    while (index.words.isOpen && missing() > 0 && missing() <= MOST_AWAITED_EVENTS)
      await index.#update(reader);
    return index.words.isOpen && missing() <= 0 ? index : undefined;
  }

  /** Making an index takes longer than reading the branch, so no search waits for that. */
  static makeInBackground({ runtime, ref, state }: SessionReader): void {
    let index = runtime.cache.searchIndexOf(ref);
    if (!index) runtime.cache.keepSearchIndex(ref, (index = new SearchIndex()));
    const claim = JOB_MEMORY.claim(runtime.tenant);
    void claim
      .run(() => index.#update(new SessionReader(runtime, { ref, state })))
      // The store is away or closed, or the session is gone. The next search goes on from where this stopped.
      .catch(() => {})
      .finally(() => claim[Symbol.dispose]());
  }

  #update(reader: SessionReader): Promise<void> {
    return (this.#updating ??= this.#catchUp(reader).finally(() => (this.#updating = undefined)));
  }

  get bytes(): number {
    return this.words.bytes + this.entries.length * BYTES_PER_EVENT;
  }

  async #catchUp(reader: SessionReader): Promise<void> {
    if (!this.words.isOpen) return;
    for await (const page of reader.eventPages(this.entries.length - 1)) {
      const texts = new Map<number, string>();
      const entries: Array<IndexedEntry | undefined> = [];
      for (const event of page)
        entries.push(
          event.type === "entry_appended" ? await this.#describe(reader, event, texts) : undefined,
        );
      await inSlices(this.words.add(texts));
      if (!this.words.isOpen) return;
      this.entries.push(...entries);
      // It stays in the cache, closed, so that the next search does not make it again.
      if (this.bytes > SEARCH_INDEX_BYTES / 2) this.words.close();
      reader.runtime.cache.keepSearchIndex(reader.ref, this);
    }
  }

  async #describe(
    reader: SessionReader,
    logged: LoggedEntry,
    texts: Map<number, string>,
  ): Promise<IndexedEntry> {
    const { entry, parent, position } = logged;
    const outline = { parent, characters: 0, bytes: sizeOfJson(entry), changesView: changesView(entry) };
    const target = isContentEdit(entry) ? await reader.entryWithId(entry.targetId) : logged;
    if (!target.role) return outline;
    const [message] = searchableMessages(target === logged ? [logged] : [target, logged], reader.format);
    const text = textOf(message?.view.parts.filter((part) => !this.#isOfRecall(part)) ?? []);
    texts.set(position, text);
    return { ...outline, textOf: target.position, role: message?.view.role, characters: text.length };
  }

  /** An earlier search and its result only repeat what other messages hold. */
  #isOfRecall(part: Part): boolean {
    if (part.type === "toolResult") return this.#recallCallIds.has(part.callId);
    if (part.type !== "toolCall") return false;
    // Some agents use a call's id again.
    if (isRecallCall(part)) this.#recallCallIds.add(part.id);
    else this.#recallCallIds.delete(part.id);
    return isRecallCall(part);
  }
}
