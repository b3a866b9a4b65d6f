import { evolve, indexKeysOf, type LogEvent, rebuiltIndexKeys } from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import { digest } from "../digest.ts";
import { emptySession, snapshotOf } from "../log/load-session.ts";
import type { ReadEvent } from "../log/read-events.ts";
import type { LoadedSession } from "../log/session-cache.ts";
import { withPrecedent } from "../log/stored-events.ts";
import { EVENTS_BETWEEN_SNAPSHOTS } from "../log/write-events.ts";
import type { ReplacementWrite, SessionRef } from "../ports/session-log.ts";

const WRITE_EVENTS = 512;
const WRITE_CHARACTERS = 512 * 1024;

/** The row of a session that listings leave out. */
export const HIDDEN_ROW = "null";

/** Follows a whole log from its start, and makes the writes that store it with its index and its snapshot. */
export class DerivedLog {
  session: LoadedSession;
  #events: string[] = [];
  #index: Array<[string, number]> = [];
  #characters = 0;
  #keysOf: ReturnType<typeof rebuiltIndexKeys> | undefined;

  constructor(ref: SessionRef) {
    this.session = emptySession(ref);
  }

  get isWriteFull(): boolean {
    return this.#events.length >= WRITE_EVENTS || this.#characters >= WRITE_CHARACTERS;
  }

  add(read: ReadEvent, stored: string): void {
    const { state, precedents, bytes } = this.session;
    this.session = {
      ...this.session,
      state: evolve(state, read.event),
      precedents: withPrecedent(precedents, read, stored),
      bytes: bytes + Buffer.byteLength(stored),
    };
    this.#events.push(stored);
    this.#characters += stored.length;
    for (const key of this.#indexKeys(read.event, read.position)) this.#index.push([key, read.position]);
  }

  #indexKeys(event: LogEvent, position: number): string[] {
    const { format } = this.session.state.config;
    this.#keysOf ??= format && rebuiltIndexKeys(formatNamed(format), digest);
    return this.#keysOf?.({ ...event, position }) ?? indexKeysOf(event, digest);
  }

  /** The events since the write before. A row comes with the last, which also gets the snapshot. */
  async takeWrite(row?: string): Promise<ReplacementWrite> {
    const { version } = this.session.state;
    const write = {
      expectedVersion: version - this.#events.length,
      events: this.#events,
      index: this.#index,
    };
    [this.#events, this.#index, this.#characters] = [[], [], 0];
    if (row === undefined) return { ...write, row: HIDDEN_ROW };
    if (version < EVENTS_BETWEEN_SNAPSHOTS) return { ...write, row };
    this.session = { ...this.session, snapshotVersion: version };
    return { ...write, row, snapshot: await snapshotOf(this.session) };
  }
}
