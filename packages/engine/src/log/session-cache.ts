import type { LoggedEntry, SessionState } from "@turnfold/core";
import { LRUCache } from "lru-cache";
import type { SessionKey, SessionRef } from "../ports/session-log.ts";

/** A session as of one version of its log. It is also what a snapshot holds. */
export interface LoadedSession {
  ref: SessionRef;
  state: SessionState;
  /** The length of all its events. */
  bytes: number;
  snapshotVersion: number;
}

export interface SizedEntry {
  logged: LoggedEntry;
  size: number;
}

interface CachedEntries {
  byPosition: Map<number, SizedEntry>;
  size: number;
}

const STATE_CHARACTERS = 20_000_000;
const DEFAULT_ENTRY_CHARACTERS = 16_000_000;
const BASE_STATE_CHARACTERS = 1500;
const CHARACTERS_PER_TOKEN = 5;

const nameOf = ({ tenant, id }: SessionKey): string => `${tenant}\n${id}`;

function sizeOfState({ state: { config, draft, spare } }: LoadedSession): number {
  const promptTokens =
    (config.system?.tokens ?? 0) + (config.tools?.tokens ?? 0) + (config.leadingSystem?.tokens ?? 0);
  return (
    BASE_STATE_CHARACTERS +
    promptTokens * CHARACTERS_PER_TOKEN +
    2 * (draft?.summary.length ?? 0) +
    (spare?.body.length ?? 0)
  );
}

/**
 * What this process remembers of recent sessions. A state may be behind the log, which the version check on
 * each write catches. An entry never changes within an incarnation, so it cannot go out of date.
 */
export class SessionCache {
  readonly #sessions = new LRUCache<string, LoadedSession>({
    maxSize: STATE_CHARACTERS,
    sizeCalculation: sizeOfState,
  });
  readonly #entries: LRUCache<string, CachedEntries>;
  readonly #turns = new Map<string, Promise<unknown>>();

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
  }

  forget(key: SessionKey): void {
    const known = this.#sessions.peek(nameOf(key));
    if (known) this.#entries.delete(known.ref.incarnation);
    this.#sessions.delete(nameOf(key));
  }

  clear(): void {
    this.#sessions.clear();
    this.#entries.clear();
  }

  entriesOf(ref: SessionRef): ReadonlyMap<number, SizedEntry> | undefined {
    return this.#entries.get(ref.incarnation)?.byPosition;
  }

  /** With `dropBefore`, entries that a compaction has left behind are let go. */
  addEntries(ref: SessionRef, entries: Iterable<SizedEntry>, dropBefore?: number): void {
    let { byPosition, size } = this.#entries.peek(ref.incarnation) ?? {
      byPosition: new Map<number, SizedEntry>(),
      size: 0,
    };
    for (const entry of entries) {
      if (!byPosition.has(entry.logged.position)) size += entry.size;
      byPosition.set(entry.logged.position, entry);
    }
    if (dropBefore) {
      byPosition = new Map([...byPosition].filter(([position]) => position >= dropBefore));
      size = [...byPosition.values()].reduce((sum, entry) => sum + entry.size, 0);
    }
    this.#entries.set(ref.incarnation, { byPosition, size });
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
