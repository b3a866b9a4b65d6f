import { setImmediate } from "node:timers/promises";
import {
  Decision,
  type Format,
  INDEX_MARK,
  indexKey,
  indexKeysOf,
  isLoggedCompaction,
  type LogEvent,
  type LoggedCompaction,
  type LoggedEntry,
  type SessionState,
  viewOfEntry,
} from "@turnfold/core";
import { type Entry, type MessageView, TurnfoldError } from "@turnfold/protocol";
import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { PAGE_EVENTS, parseEvent, sessionNotFound, sizedEntries } from "./load-session.ts";
import type { LoadedSession, SizedEntry } from "./session-cache.ts";

export type PositionedLogEvent = LogEvent & { position: number };

/** Reads one session's log, as of one version. Long reads yield to the event loop between pages. */
export class SessionReader {
  readonly runtime: Runtime;
  readonly ref: SessionRef;
  readonly state: SessionState;
  /** The page that was read last. */
  #page = new Map<number, SizedEntry>();

  constructor(runtime: Runtime, { ref, state }: Pick<LoadedSession, "ref" | "state">) {
    this.runtime = runtime;
    this.ref = ref;
    this.state = state;
  }

  get format(): Format {
    return this.runtime.world.formatNamed(this.state.config.format ?? "pi");
  }

  viewOf(entry: Entry): MessageView | undefined {
    return viewOfEntry(entry, this.format);
  }

  /** The rules' view of the session, with its context loaded. What is recorded on it is not stored. */
  async inspect(): Promise<Decision> {
    const decision = new Decision(this.state, this.runtime.world);
    decision.usePath(await this.contextPath());
    return decision;
  }

  async #read(after: number, limit: number): Promise<string[]> {
    const slice = await this.runtime.store.log.read(this.ref, after, limit);
    if (slice?.incarnation !== this.ref.incarnation || slice.events.length === 0) throw sessionNotFound();
    return slice.events;
  }

  async *eventPages(after: number, until = this.state.version): AsyncGenerator<PositionedLogEvent[]> {
    for (let position = after; position < until;) {
      if (position > after) await setImmediate();
      const texts = await this.#read(position, Math.min(PAGE_EVENTS, until - position));
      yield texts.map((text) => ({ ...parseEvent(text), position: ++position }));
    }
  }

  async eventAt(position: number): Promise<PositionedLogEvent> {
    const [text] = await this.#read(position - 1, 1);
    return { ...parseEvent(text!), position };
  }

  async entryAt(position: number): Promise<LoggedEntry> {
    return (
      this.runtime.cache.entriesOf(this.ref)?.get(position)?.logged ??
      ((await this.eventAt(position)) as LoggedEntry)
    );
  }

  /** Reads the page that ends at `position`, since a branch is walked from its leaf. */
  async #readBack(position: number, floor: number): Promise<SizedEntry> {
    if (this.#page.size > 0) await setImmediate();
    const after = Math.max(0, position - PAGE_EVENTS, floor <= position ? floor - 1 : 0);
    const texts = await this.#read(after, position - after);
    this.#page = new Map(
      sizedEntries(after, texts.map(parseEvent), texts).map((entry) => [entry.logged.position, entry]),
    );
    return this.#page.get(position)!;
  }

  /** For walks from child to parent. */
  async ancestorAt(position: number): Promise<LoggedEntry> {
    const known = this.runtime.cache.entriesOf(this.ref)?.get(position) ?? this.#page.get(position);
    return (known ?? (await this.#readBack(position, 0))).logged;
  }

  async #walk(
    leaf: number,
    isBase: (compaction: LoggedCompaction) => boolean,
    floorHint: number,
  ): Promise<{ path: LoggedEntry[]; read: SizedEntry[] }> {
    const cached = this.runtime.cache.entriesOf(this.ref);
    const path: LoggedEntry[] = [];
    const read: SizedEntry[] = [];
    let floor = Infinity;
    let foundBase = false;
    for (let position = leaf; position > 0 && !(foundBase && position < floor);) {
      let sized = cached?.get(position);
      if (!sized)
        read.push(
          (sized =
            this.#page.get(position) ?? (await this.#readBack(position, foundBase ? floor : floorHint))),
        );
      const { logged } = sized;
      path.push(logged);
      if (!foundBase && isLoggedCompaction(logged)) {
        floor = Math.min(floor, logged.keptFrom);
        foundBase = isBase(logged);
      }
      position = logged.parent;
    }
    return { path: path.reverse(), read };
  }

  /** From the first kept entry of the newest compaction that `isBase` accepts, or the root, to `leaf`. */
  async pathTo(
    leaf: number,
    isBase: (compaction: LoggedCompaction) => boolean = () => true,
  ): Promise<LoggedEntry[]> {
    return (await this.#walk(leaf, isBase, 0)).path;
  }

  /** The entries that the current context is built from. They stay in the cache for the next turn. */
  async contextPath(): Promise<LoggedEntry[]> {
    const { path, read } = await this.#walk(this.state.leaf.position, () => true, this.state.totals.keptFrom);
    if (read.length > 0) this.runtime.cache.addEntries(this.ref, read);
    return path;
  }

  /** A whole branch, newest first, from the leaf or from the given entry. */
  async *branchPages(fromEntryId?: string): AsyncGenerator<LoggedEntry[]> {
    let position =
      fromEntryId === undefined ? this.state.leaf.position : (await this.entryWithId(fromEntryId)).position;
    while (position > 0) {
      const page: LoggedEntry[] = [];
      while (position > 0 && page.length < PAGE_EVENTS / 2) {
        const logged = await this.ancestorAt(position);
        page.push(logged);
        position = logged.parent;
      }
      yield page;
    }
  }

  async entryWithId(entryId: string): Promise<LoggedEntry> {
    const [position] = await this.lookup([indexKey.entry(entryId, this.runtime.world.digest)]);
    if (position === undefined) throw new TurnfoldError("not_found", "No such entry in this session");
    return this.entryAt(position);
  }

  /** Positions from the index, which is rebuilt from the log if it has been lost. */
  async lookup(keys: readonly string[]): Promise<Array<number | undefined>> {
    if (this.state.version === 0) return keys.map(() => undefined);
    const { store, world } = this.runtime;
    const [mark, ...positions] = await store.log.lookup(this.ref, [INDEX_MARK, ...keys]);
    if (mark !== undefined) return positions;
    for await (const page of this.eventPages(1)) {
      const index = page.flatMap((event) =>
        indexKeysOf(event, world.digest).map((key) => [key, event.position] as const),
      );
      if (index.length > 0) await store.log.restoreIndex(this.ref, index);
    }
    await store.log.restoreIndex(this.ref, [[INDEX_MARK, 1]]);
    return store.log.lookup(this.ref, keys);
  }
}
