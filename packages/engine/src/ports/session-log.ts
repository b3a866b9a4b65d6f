/** Both parts are users' text, and may hold any character that is not a control character. */
export interface SessionKey {
  tenant: string;
  id: string;
}

/** One life of a session. After a delete, the same id gets a new random incarnation. */
export interface SessionRef extends SessionKey {
  incarnation: string;
}

export interface LogWrite {
  /** The number of events before this write. 0 creates the session. */
  expectedVersion: number;
  /** Serialized events. The first of a log has position 1. At least one, and possibly thousands. */
  events: readonly string[];
  /** Index keys (short ASCII) to point at positions. A later write replaces a key's position. */
  index: ReadonlyArray<readonly [key: string, position: number]>;
  /** The session's row in listings. */
  row: string;
  /** The outbox: when the sweeper should next look at this session, or `null` for never. */
  dueAt: number | null;
  /** When the session was last active, which orders its listing by activity. */
  activeAt: number;
  snapshot?: string;
}

/** A write to a log that is to take another's place. That one's `dueAt` and `activeAt` will stay. */
export type ReplacementWrite = Omit<LogWrite, "dueAt" | "activeAt">;

export type ListOrder = "created" | "active";

export interface ListedSession {
  id: string;
  row: string;
  cursor: string;
}

/** Ends a read with the event that brings its texts to `bytes`, so it returns at least one. */
export interface PageSize {
  bytes: number;
  /** Takes the last events of the range rather than the first. They still come oldest first. */
  fromEnd?: boolean;
  /** Awaited between the pieces of a long event, with the characters read so far. Its rejection ends the read. */
  admit?: ((characters: number) => Promise<void>) | undefined;
}

export interface LogSlice {
  incarnation: string;
  /** The log's length, which may be past the last event returned. */
  version: number;
  events: string[];
}

/**
 * Append-only logs, one for each session. A store keeps strings and knows no rules. When it cannot be
 * reached, every method rejects promptly with a `store_unavailable` TurnfoldError.
 */
export interface SessionLog {
  /**
   * Stores all of the write or none of it, and resolves only when it is durable. Answers false if the version
   * or the incarnation differs, which includes a session that is gone. A large write must not hold up others.
   */
  append(session: SessionRef, write: LogWrite): Promise<boolean>;
  /** Up to `limit` events after position `after`, read atomically with the head. `undefined` if no session. */
  read(session: SessionKey, after: number, limit: number, size?: PageSize): Promise<LogSlice | undefined>;
  /** The newest snapshot. A cache: it may be missing. */
  readSnapshot(session: SessionKey): Promise<string | undefined>;
  /** The position of each key. The index is a cache too, kept apart from the log. */
  lookup(session: SessionKey, keys: readonly string[]): Promise<Array<number | undefined>>;
  /** Puts back index keys, never lowering a position. Does nothing if the incarnation differs. */
  restoreIndex(session: SessionRef, index: LogWrite["index"]): Promise<void>;
  /**
   * Erases the log and all derived from it, and wakes its watchers. Answers false, and erases nothing, if the
   * incarnation differs or if `expectedVersion` is given and differs.
   */
  delete(session: SessionRef, expectedVersion?: number): Promise<boolean>;
  /**
   * As `append`, but to a hidden log, which `replace` can put in the session's place under a new incarnation. A
   * session has one such log: `expectedVersion: 0` erases an earlier one, and so does `delete`.
   */
  appendToReplacement(session: SessionRef, incarnation: string, write: ReplacementWrite): Promise<boolean>;
  /**
   * Puts the hidden log, with its index, snapshot and row, in the place of the session's, in one step. The old one is
   * erased as by `delete`. Answers false, and changes nothing, if an incarnation or the session's version differs.
   */
  replace(session: SessionRef, incarnation: string, expectedVersion: number): Promise<boolean>;
  /**
   * A tenant's sessions, the last created first, or the last active. Passing a row's `cursor` continues after that
   * row, in the same order.
   */
  list(tenant: string, limit: number, cursor?: string, order?: ListOrder): Promise<ListedSession[]>;
  /** Tenants that have had a session. */
  tenants(): Promise<string[]>;
  /** Takes a tenant out of `tenants()`, unless it has a session. */
  forgetTenant(tenant: string): Promise<void>;
  /** Sessions with `dueAt <= dueBy`. Their `dueAt` becomes `retryAt`, so that sweepers do not collide. */
  claimDue(dueBy: number, retryAt: number, limit: number): Promise<SessionKey[]>;
  /**
   * Calls `wake` after each append or delete by any process, and after a reconnection. Resolves, with the
   * function that stops it, once no later write can be missed. Watchers share connections.
   */
  watch(session: SessionKey, wake: () => void): Promise<() => void>;
}
