import type { Entry } from "@turnfold/protocol";
import { describeEntry, type Measured } from "../entries/describe-entry.ts";
import {
  type EntryAppended,
  LOG_FORMAT_VERSION,
  type LogEvent,
  type LoggedEntry,
  type NewEvent,
} from "../log/events.ts";
import { evolve } from "../log/evolve.ts";
import { leafAt, type Totals } from "../log/state.ts";
import { countMessages } from "../tokens/count-view.ts";
import { beyondSummary } from "../view/beyond-summary.ts";
import { splitAtCut } from "../view/cut-on-branch.ts";
import type { Path } from "../view/project-path.ts";
import { totalsOf } from "../view/viewed-branch.ts";
import type { PathQuery } from "../view/walk-path.ts";
import { Thread } from "./thread.ts";

/** An entry before it has a place in the tree. */
export type NewEntry = { type: string; id?: string } & Record<string, unknown>;

/** What a rule knows of an entry beyond what `describeEntry` can see. */
export type EntryFacts = Partial<Omit<EntryAppended, "type" | "entry" | "parent">> & { measured?: Measured };

/** Collects the events of one command, so that each rule sees what those before it recorded. Only `decide` makes one. */
export class Decision extends Thread {
  readonly events: LogEvent[] = [];
  readonly #recordedEntries = new Map<number, LoggedEntry>();

  record(event: NewEvent, threadId = this.threadId): void {
    const { version, formatVersion, mainThreadId } = this.session;
    if (version === 0 && event.type !== "session_created")
      this.#add({ type: "session_created", formatVersion: LOG_FORMAT_VERSION, at: this.now });
    if (formatVersion < LOG_FORMAT_VERSION)
      this.#add({ type: "format_upgraded", formatVersion: LOG_FORMAT_VERSION, at: this.now });
    const stamped: LogEvent = { ...event, at: this.now };
    if (threadId !== 0) stamped.thread = threadId;
    if (threadId !== mainThreadId) stamped.aside = true;
    this.#add(stamped);
  }

  #add(event: LogEvent): void {
    this.events.push(event);
    this.sessionState = evolve(this.sessionState, event);
    const { version: position } = this.sessionState;
    const { defaultTtlSeconds: ttlSeconds } = this.deps;
    // It is logged, so a later change of the default erases no session that was made without it.
    if (event.type === "session_created" && ttlSeconds)
      this.#add({ type: "configured", changes: { ttlSeconds }, at: this.now });
    if (event.type === "entry_appended") this.#recordedEntries.set(position, { ...event, position });
  }

  /** The rules that follow act on another thread. */
  switchTo(threadId: number): void {
    this.threadId = threadId;
  }

  /** The stored part of a path, and then the entries recorded here. */
  override pathTo({ leaf }: PathQuery): Path {
    const recorded: LoggedEntry[] = [];
    for (let logged = this.#recordedEntries.get(leaf); logged; logged = this.#recordedEntries.get(leaf)) {
      recorded.push(logged);
      leaf = logged.parent;
    }
    const stored = super.pathTo({ leaf, revised: recorded.flatMap(({ revises }) => revises ?? []) });
    return recorded.length === 0 ? stored : [...stored, ...recorded.reverse()];
  }

  /** Adds a child of the leaf, and makes it the leaf. */
  appendEntry(fields: NewEntry, { measured, ...facts }: EntryFacts = {}): LoggedEntry {
    const { leaf } = this.state;
    const { type, id = this.deps.newId(), ...rest } = fields;
    const entry: Entry = {
      type,
      id,
      parentId: leaf.id,
      timestamp: new Date(this.now).toISOString(),
      ...rest,
      ...(typeof rest.summary === "string" && { summary: rest.summary.toWellFormed() }),
    };
    const find = (entryId: string): LoggedEntry | undefined =>
      type === "compaction" ? this.branch.path.findLast((logged) => logged.entry.id === entryId) : undefined;
    const place = { parent: leaf, position: this.session.version + 1, find, config: this.state.config };
    const event = { ...describeEntry(entry, place, this.format, this.deps, measured), ...facts };
    if (event.keptFrom !== undefined && !event.copyOf) {
      const { span } = splitAtCut(this.branch.messages, { keptFrom: event.keptFrom, leftOut: event.leftOut });
      Object.assign(event, beyondSummary(this.branch, span, this.format));
    }
    if (event.role) {
      const { tokens, ratio } = this.gauge;
      event.contextTokens = Math.ceil(tokens + ratio * event.tokens);
    }
    this.record(event);
    return this.#recordedEntries.get(this.session.version)!;
  }

  /** Makes the entry at a log position the leaf. The caller measures the context once its view is in place. */
  moveTo(position: number): void {
    this.record({ type: "leaf_moved", leaf: leafAt(this.pathTo({ leaf: position }).at(-1)) });
  }

  /** Follows every change of the view. */
  resetContext(): void {
    this.record({ type: "context_reset", totals: this.measure(), unasked: this.run?.reason === "threshold" });
  }

  measure(): Totals {
    const { branch, format, deps } = this;
    // Counting a long prompt is slow, and one that came with the history has been counted.
    const stored = this.state.config.leadingSystem ? branch.system : undefined;
    return totalsOf(branch, (messages) =>
      messages === stored ? 0 : countMessages(messages, format, deps.countText),
    );
  }
}
