import {
  type LoggedEntry,
  type OutlineEntry,
  type SessionState,
  sizeOfJson,
  type ThreadState,
} from "@turnfold/core";
import { LRUCache } from "lru-cache";
import { SEARCH_INDEX_BYTES } from "../memory.ts";
import type { SessionKey, SessionRef } from "../ports/session-log.ts";
import type { SearchIndex } from "../recall/search-index.ts";
import type { Precedents } from "./stored-events.ts";

/** A session as of one version of its log. It is also what a snapshot holds. */
export interface LoadedSession {
  ref: SessionRef;
  state: SessionState;
  /** The UTF-8 size of all its events, as stored. */
  bytes: number;
  snapshotVersion: number;
  precedents: Precedents;
}

export interface SizedEntry {
  logged: LoggedEntry;
  size: number;
  /** Its long strings are cut. */
  isAbridged?: true;
}

interface CachedEntries {
  byPosition: Map<number, SizedEntry>;
  size: number;
}

const STATE_CHARACTERS = 20_000_000;
const DEFAULT_ENTRY_CHARACTERS = 16_000_000;
const TEXT_CHARACTERS = 8_000_000;
const TEXTS_PER_SESSION = 15;
/** Each takes about 200 bytes. */
const OUTLINE_ENTRIES = 250_000;
const BASE_STATE_CHARACTERS = 1500;

const nameOf = ({ tenant, id }: SessionKey): string => `${tenant}\n${id}`;

const measured = new WeakMap<object, number>();

/** A state shares these values with the one before it, so each is measured once. */
function sizeOfPart(part: object | undefined): number {
  if (part && !measured.has(part)) measured.set(part, sizeOfJson(part));
  return part ? measured.get(part)! : 0;
}

function sizeOfThread({ config, draft, spare }: ThreadState): number {
  const parts = [config.system, config.tools, config.leadingSystem, config.settings, draft, spare];
  return parts.reduce((sum, part) => sum + sizeOfPart(part), BASE_STATE_CHARACTERS);
}

/**
 * What this process remembers of recent sessions. A state may be behind the log, which the version check on
 * each write catches. An event never changes within an incarnation, so the rest cannot go out of date.
 */
export class SessionCache {
  readonly #sessions = new LRUCache<string, LoadedSession>({
    maxSize: STATE_CHARACTERS,
    sizeCalculation: ({ state }) => state.threads.reduce((sum, thread) => sum + sizeOfThread(thread), 0),
  });
  readonly #entries: LRUCache<string, CachedEntries>;
  readonly #outlines = new LRUCache<string, Map<number, OutlineEntry>>({
    maxSize: OUTLINE_ENTRIES,
    sizeCalculation: ({ size }) => size + 1,
  });
  /** The whole texts of events that others are stored against. */
  readonly #texts = new LRUCache<string, Map<number, string>>({
    maxSize: TEXT_CHARACTERS,
    sizeCalculation: (texts) => texts.values().reduce((sum, text) => sum + text.length, 1),
  });
  readonly #searchIndexes = new LRUCache<string, { index: SearchIndex }>({
    maxSize: SEARCH_INDEX_BYTES,
    sizeCalculation: ({ index }) => index.bytes,
    dispose: ({ index }) => index.words.close(),
    noDisposeOnSet: true,
  });
  readonly #turns = new Map<string, Promise<unknown>>();
  /** Called whenever a state is put in. */
  onPut: ((session: LoadedSession) => void) | undefined;

  constructor(entryCharacters = DEFAULT_ENTRY_CHARACTERS) {
    this.#entries = new LRUCache({
      maxSize: entryCharacters,
      maxEntrySize: Math.ceil(entryCharacters / 2),
      sizeCalculation: ({ size }) => size + 1,
    });
  }

  get(key: SessionKey): LoadedSession | undefined {
    return this.#sessions.get(nameOf(key));
  }

  put(session: LoadedSession): void {
    const known = this.#sessions.peek(nameOf(session.ref));
    if (known?.ref.incarnation === session.ref.incarnation && known.state.version >= session.state.version)
      return;
    this.#sessions.set(nameOf(session.ref), session);
    this.onPut?.(session);
  }

  forget(key: SessionKey): void {
    const known = this.#sessions.peek(nameOf(key));
    if (known) for (const cache of this.#byIncarnation) cache.delete(known.ref.incarnation);
    this.#sessions.delete(nameOf(key));
  }

  forgetIncarnations(incarnations: ReadonlySet<string>): void {
    const stale = [...this.#sessions.values()].filter(({ ref }) => incarnations.has(ref.incarnation));
    for (const { ref } of stale) this.#sessions.delete(nameOf(ref));
    for (const incarnation of incarnations)
      for (const cache of this.#byIncarnation) cache.delete(incarnation);
  }

  clear(): void {
    for (const cache of [this.#sessions, ...this.#byIncarnation]) cache.clear();
  }

  get #byIncarnation(): Array<{ delete(incarnation: string): unknown; clear(): void }> {
    return [this.#entries, this.#outlines, this.#texts, this.#searchIndexes];
  }

  entriesOf(ref: SessionRef): ReadonlyMap<number, SizedEntry> | undefined {
    return this.#entries.get(ref.incarnation)?.byPosition;
  }

  /** With `drop`, the entries that a thread's compaction has left behind are let go. */
  addEntries(
    ref: SessionRef,
    entries: Iterable<SizedEntry>,
    drop?: { thread?: number; before: number },
  ): void {
    let { byPosition, size } = this.#entries.peek(ref.incarnation) ?? {
      byPosition: new Map<number, SizedEntry>(),
      size: 0,
    };
    for (const entry of entries) {
      if (!byPosition.has(entry.logged.position)) size += entry.size;
      byPosition.set(entry.logged.position, entry);
    }
    if (drop) {
      const isLeftBehind = ({ logged }: SizedEntry): boolean =>
        logged.position < drop.before && logged.thread === drop.thread;
      byPosition = new Map(byPosition.entries().filter(([, entry]) => !isLeftBehind(entry)));
      size = byPosition.values().reduce((sum, entry) => sum + entry.size, 0);
    }
    this.#entries.set(ref.incarnation, { byPosition, size });
  }

  /** Add to it, and then pass it to `keepOutline`. */
  outlineOf(ref: SessionRef): Map<number, OutlineEntry> {
    return this.#outlines.get(ref.incarnation) ?? new Map();
  }

  keepOutline(ref: SessionRef, outline: Map<number, OutlineEntry>): void {
    // The cache measures a value again only when it is new to it.
    this.#outlines.delete(ref.incarnation);
    this.#outlines.set(ref.incarnation, outline);
  }

  searchIndexOf(ref: SessionRef): SearchIndex | undefined {
    return this.#searchIndexes.get(ref.incarnation)?.index;
  }

  /** Call it again when the index has grown. */
  keepSearchIndex(ref: SessionRef, index: SearchIndex): void {
    this.#searchIndexes.set(ref.incarnation, { index });
  }

  textAt(ref: SessionRef, position: number): string | undefined {
    return this.#texts.get(ref.incarnation)?.get(position);
  }

  addText(ref: SessionRef, position: number, text: string): void {
    const newest = [...(this.#texts.peek(ref.incarnation) ?? [])].slice(-TEXTS_PER_SESSION);
    this.#texts.set(ref.incarnation, new Map([...newest, [position, text]]));
  }

  /** Runs a session's commands one at a time, so that those of one process do not conflict with each other. */
  inTurn<Result>(key: SessionKey, command: () => Promise<Result>): Promise<Result> {
    const name = nameOf(key);
    const before = this.#turns.get(name);
    const result = before ? before.then(command) : command();
    const release = (): void => {
      if (this.#turns.get(name) === turn) this.#turns.delete(name);
    };
    const turn = result.then(release, release);
    this.#turns.set(name, turn);
    return result;
  }
}
