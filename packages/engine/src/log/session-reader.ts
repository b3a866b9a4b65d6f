import { setImmediate } from "node:timers/promises";
import {
  type Format,
  indexKey,
  type Leaf,
  type LoggedEntry,
  mainThreadOf,
  type OutlineEntry,
  outlineEntryOf,
  type Path,
  type PathQuery,
  type SessionState,
  Thread,
  viewBranch,
  viewOfEntry,
  walkPath,
} from "@turnfold/core";
import { type Entry, type MessageView, TurnfoldError } from "@turnfold/protocol";
import { inOneStep, mapInSlices } from "@turnfold/slices";
import { currentClaim, LARGE_BYTES, type MemoryClaim } from "../memory-share.ts";
import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { PathBudget } from "./path-budget.ts";
import {
  admittedPage,
  decodeEvents,
  PAGE_EVENTS,
  PAGE_SIZE,
  type PositionedLogEvent,
  type ReadEvent,
  readStored,
  sizedEntries,
} from "./read-events.ts";
import { writeHandle } from "./recall-handle.ts";
import type { LoadedSession, SizedEntry } from "./session-cache.ts";
import { lookUp } from "./session-index.ts";

const LONG_PATH_ENTRIES = 2000;

/** Reads one session's log, as of one version. Long reads yield to the event loop between pages. */
export class SessionReader {
  readonly runtime: Runtime;
  readonly ref: SessionRef;
  readonly state: SessionState;
  /** The page that was read last. */
  #page = new Map<number, SizedEntry>();
  /** What was read for contexts. The cache may be too small to hold it. */
  readonly #held = new Map<number, SizedEntry>();
  /** By leaf: the paths that were held, as the state's own view has them. */
  readonly #heldPaths = new Map<number, Path>();
  #hasAbridged = false;
  /** Taken now, since a stream is read outside its request. */
  readonly claim: MemoryClaim | undefined = currentClaim();

  constructor(runtime: Runtime, { ref, state }: Pick<LoadedSession, "ref" | "state">) {
    this.runtime = runtime;
    this.ref = ref;
    this.state = state;
  }

  get format(): Format {
    return this.runtime.deps.formatNamed(this.state.config.format ?? "pi");
  }

  /** Whether a held path was too large to hold whole. */
  get hasAbridged(): boolean {
    return this.#hasAbridged;
  }

  /** The last entry of the main branch. */
  get leaf(): Leaf {
    return mainThreadOf(this.state).leaf;
  }

  viewOf(entry: Entry): MessageView | undefined {
    return viewOfEntry(entry, this.format);
  }

  /** A thread, by default the main one, with its context's entries loaded. */
  async loadThread(threadId = this.state.mainThreadId): Promise<Thread> {
    const thread = new Thread(this, this.runtime.deps, threadId);
    await this.holdPath({ leaf: thread.state.leaf.position });
    return thread;
  }

  async *eventPages(after: number, until = this.state.version): AsyncGenerator<PositionedLogEvent[]> {
    for (let position = after; position < until;) {
      if (position > after) await setImmediate();
      const page = await this.#read(position, Math.min(PAGE_EVENTS, until - position));
      position += page.length;
      yield page.map(({ event, position }) => ({ ...event, position }));
    }
  }

  async eventAt(position: number): Promise<PositionedLogEvent> {
    const [read] = await this.#read(position - 1, 1);
    return { ...read!.event, position };
  }

  async entryAt(position: number): Promise<LoggedEntry> {
    return this.#atHand(position)?.logged ?? ((await this.eventAt(position)) as LoggedEntry);
  }

  async #read(after: number, limit: number): Promise<ReadEvent[]> {
    const { runtime, ref } = this;
    return decodeEvents(
      runtime,
      ref,
      after,
      await readStored(runtime, ref, after, limit, admittedPage(this.claim)),
    );
  }

  #atHand(position: number): SizedEntry | undefined {
    const held = this.#held.get(position);
    if (held && !held.isAbridged) return held;
    return this.runtime.cache.entriesOf(this.ref)?.get(position) ?? this.#page.get(position);
  }

  /** Reads the page that ends at `position`, since a branch is walked from its leaf. It starts no earlier than `floor`. */
  async #readBack(position: number, floor = 0): Promise<SizedEntry> {
    if (this.#page.size > 0) await setImmediate();
    const after = Math.max(0, position - PAGE_EVENTS, floor <= position ? floor - 1 : 0);
    const { runtime, ref } = this;
    const stored = await readStored(runtime, ref, after, position - after, {
      ...admittedPage(this.claim),
      fromEnd: true,
    });
    const entries = sizedEntries(
      await decodeEvents(runtime, ref, position - stored.length, stored, "entry_appended"),
    );
    this.#page = new Map(entries.map((entry) => [entry.logged.position, entry]));
    return this.#page.get(position)!;
  }

  /** For walks from child to parent. */
  async ancestorAt(position: number): Promise<LoggedEntry> {
    return (await this.sizedAncestorAt(position)).logged;
  }

  async sizedAncestorAt(position: number): Promise<SizedEntry> {
    return this.#atHand(position) ?? this.#readBack(position);
  }

  /** The path, if all its entries are in memory. */
  pathTo(query: PathQuery): Path | undefined {
    const held = this.#isOwnView(query) ? this.#heldPaths.get(query.leaf) : undefined;
    if (held) return held;
    const cached = this.runtime.cache.entriesOf(this.ref);
    const walk = walkPath({ undone: this.state.undone, ...query });
    for (let step = walk.next(); ;) {
      if (step.done) return step.value;
      const entry = cached?.get(step.value) ?? this.#held.get(step.value);
      if (!entry) return undefined;
      step = walk.next(entry.logged);
    }
  }

  async loadPath(query: PathQuery, onEntry?: (entry: SizedEntry) => void): Promise<Path> {
    const floor = this.state.threads.find(({ leaf }) => leaf.position === query.leaf)?.totals.keptFrom;
    const budget = new PathBudget();
    const walk = walkPath({ undone: this.state.undone, ...query });
    for (let step = walk.next(); ;) {
      if (step.done) return step.value;
      const entry = budget.admit(
        this.#held.get(step.value) ?? this.#atHand(step.value) ?? (await this.#readBack(step.value, floor)),
      );
      if (budget.bytes > LARGE_BYTES) await this.claim?.reach(budget.bytes);
      onEntry?.(entry);
      step = walk.next(entry.logged);
    }
  }

  handleAt(position: number): string {
    return writeHandle(this.ref, position);
  }

  /** Makes `pathTo` answer this query. Its entries also stay in the cache for the next turn. */
  async holdPath(query: PathQuery): Promise<void> {
    const path = await this.loadPath(query, (entry) => {
      this.#held.set(entry.logged.position, entry);
      if (entry.isAbridged) this.#hasAbridged = true;
    });
    if (!this.#hasAbridged)
      await inOneStep(() => this.runtime.cache.addEntries(this.ref, this.#held.values()));
    if (!this.#isOwnView(query)) return;
    this.#heldPaths.set(query.leaf, path);
    if (path.length < LONG_PATH_ENTRIES) return;
    // Both are remembered. Inside a rule they could not be paused.
    const { messages } = await inOneStep(() => viewBranch(path, this.format));
    await mapInSlices(messages, ({ whole }) => this.format.view(whole));
  }

  #isOwnView({ revised = [], isBase, from, undone = this.state.undone }: PathQuery): boolean {
    return revised.length === 0 && !isBase && from === undefined && undone === this.state.undone;
  }

  /** A whole branch, newest first. */
  async *branchPages(leaf: number): AsyncGenerator<LoggedEntry[]> {
    for (let position = leaf; position > 0;) {
      const page: LoggedEntry[] = [];
      for (let room = PAGE_SIZE.bytes; position > 0 && room > 0 && page.length < PAGE_EVENTS / 2;) {
        const { logged, size } = await this.sizedAncestorAt(position);
        room -= size;
        page.push(logged);
        position = logged.parent;
      }
      yield page;
    }
  }

  /** A branch's outline, oldest first: its last `messages` messages, and nothing before the log position `from`. */
  async outlineTo(leaf: number, { messages = Infinity, from = 1 } = {}): Promise<OutlineEntry[]> {
    const { cache, deps } = this.runtime;
    const known = cache.outlineOf(this.ref);
    const sizeBefore = known.size;
    const outline: OutlineEntry[] = [];
    for (let position = leaf; position >= from && messages > 0;) {
      let entry = known.get(position);
      if (!entry) {
        const { logged } = this.#atHand(position) ?? (await this.#readBack(position, from));
        known.set(position, (entry = outlineEntryOf(logged, this.format, deps.digest)));
      }
      outline.push(entry);
      if (entry.role) messages--;
      position = entry.parent;
    }
    if (known.size > sizeBefore) cache.keepOutline(this.ref, known);
    return outline.reverse();
  }

  async entryWithId(entryId: string): Promise<LoggedEntry> {
    const [position] = await this.lookup([indexKey.entry(entryId, this.runtime.deps.digest)]);
    if (position === undefined) throw new TurnfoldError("not_found", "No such entry in this session");
    return this.entryAt(position);
  }

  /** The log position of each index key. */
  async lookup(keys: readonly string[]): Promise<Array<number | undefined>> {
    return this.state.version === 0 || keys.length === 0 ? keys.map(() => undefined) : lookUp(this, keys);
  }
}
