import { type Entry, TurnfoldError } from "@turnfold/protocol";
import type { Path } from "../context/project-path.ts";
import { buildWindow, totalsOf, type Window } from "../context/window.ts";
import { describeEntry, leafAt, type Measured } from "../entries/describe-entry.ts";
import type { Format } from "../format.ts";
import type { EntryAppended, LogEvent, LoggedEntry, NewEvent } from "../log/events.ts";
import { evolve } from "../log/evolve.ts";
import type { SessionState } from "../log/state.ts";
import type { Command, Verdict } from "../machine/session-machine.ts";
import { verdictOn } from "../machine/step-machine.ts";
import type { Surroundings } from "../surroundings.ts";
import { type Budget, resolveBudget } from "../tokens/budget.ts";
import { type Gauge, gaugeOf } from "../tokens/gauge.ts";

/** An entry before it has a place in the tree. */
export type NewEntry = { type: string; id?: string } & Record<string, unknown>;

/**
 * The events of one atomic write, and the state as it would be after them. Each rule sees what the rules
 * before it recorded. Nothing is stored until the engine appends `events` against the starting version.
 */
export class Decision {
  readonly world: Surroundings;
  readonly now: number;
  readonly events: LogEvent[] = [];
  state: SessionState;
  #path: LoggedEntry[] | undefined;
  #window: Window | undefined;
  #budget: Budget | undefined;

  constructor(state: SessionState, world: Surroundings) {
    this.state = state;
    this.world = world;
    this.now = world.now();
  }

  get format(): Format {
    return this.world.formatNamed(this.state.config.format ?? "pi");
  }

  get budget(): Budget {
    return (this.#budget ??= resolveBudget(this.state.config, this.world));
  }

  get gauge(): Gauge {
    return gaugeOf(this.state, this.budget, this.world);
  }

  /** Most appends need no earlier message, so the engine reads them only for the rules that do. */
  get hasPath(): boolean {
    return this.#path !== undefined;
  }

  usePath(path: Path): void {
    this.#path = [...path];
    this.#window = undefined;
  }

  get window(): Window {
    if (!this.#path) throw new Error("This rule needs the session's path, which was not loaded");
    return (this.#window ??= buildWindow(this.#path, this.format));
  }

  /** The machine's answer. A refusal is thrown. */
  ask(command: Command): Verdict | undefined {
    const verdict = verdictOn(this.state.machine, command);
    if (verdict !== "refuseBusy") return verdict;
    throw new TurnfoldError(
      "busy",
      this.state.run ? "A compaction is running" : "A move in the tree is running",
    );
  }

  record(event: NewEvent): void {
    const stamped = { ...event, at: this.now };
    this.events.push(stamped);
    this.state = evolve(this.state, stamped);
    if (event.type === "configured") this.#budget = undefined;
  }

  /** Adds a child of the leaf, and makes it the leaf. */
  appendEntry(fields: NewEntry, facts: { measured?: Measured; fromOldContext?: boolean } = {}): LoggedEntry {
    const { leaf, version } = this.state;
    const { type, id = this.world.newId(), ...rest } = fields;
    const entry: Entry = {
      type,
      id,
      parentId: leaf.id,
      timestamp: new Date(this.now).toISOString(),
      ...rest,
    };
    const find = (entryId: string): LoggedEntry | undefined =>
      this.#path?.findLast((logged) => logged.entry.id === entryId);
    const described = describeEntry(
      entry,
      { parent: leaf, position: version + 1, find },
      this.format,
      this.world,
      facts.measured,
    );

    const event: EntryAppended = facts.fromOldContext ? { ...described, fromOldContext: true } : described;
    if (event.role) event.contextTokens = Math.ceil(this.gauge.tokens + this.gauge.ratio * event.tokens);
    this.record(event);
    const logged = { ...event, at: this.now, position: version + 1 };
    this.#path?.push(logged);
    this.#window = undefined;
    return logged;
  }

  /** Makes the end of `path` the leaf. */
  moveTo(path: Path): void {
    this.record({ type: "leaf_moved", leaf: leafAt(path.at(-1)) });
    this.usePath(path);
    this.resetContext();
  }

  /** Follows every change to the context other than a message at its end. */
  resetContext(): void {
    const totals = totalsOf(this.window, this.format, this.world.countText);
    this.record({ type: "context_reset", totals, unasked: this.state.run?.reason === "threshold" });
  }
}
