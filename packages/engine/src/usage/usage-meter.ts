import { addTallies, type Tally } from "@turnfold/core";
import { inBackground } from "../in-background.ts";
import type { Runtime } from "../runtime.ts";
import { isErased } from "../tenants/refusals.ts";
import { countersOf, DAY_MS, dayGroup, dayNumberAt, type DayTallies, KEPT_DAYS, talliesOf } from "./days.ts";

const FLUSH_AFTER_MS = 2000;
/** Models are named by users, who could otherwise fill the store with names. */
const MOST_MODELS_A_DAY = 50;
const MOST_NAME_CHARACTERS = 200;
const OTHER_MODELS = "(other)";

/** Gathers usage in the process and adds it to the store's days shortly after, so that no request waits for that. */
export class UsageMeter {
  readonly #pending = new Map<Runtime, Map<number, DayTallies>>();
  readonly #writing = new Map<Promise<unknown>, string>();
  #isFlushDue = false;

  add(runtime: Runtime, model: string | undefined, tally: Tally): void {
    // Not every store can hold every character.
    const name = (model ?? "").slice(0, MOST_NAME_CHARACTERS).replace(/[\p{Cc}\p{Cs}]/gu, "\uFFFD");
    this.#gather(runtime, dayNumberAt(runtime.deps.now()), new Map([[name, tally]]));
  }

  /** Writes what has been gathered, for one tenant or for all. It never rejects. */
  async flush(tenant?: string): Promise<void> {
    const isWanted = (name: string): boolean => name === (tenant ?? name);
    for (const [runtime, days] of this.#pending) {
      if (!isWanted(runtime.tenant)) continue;
      this.#pending.delete(runtime);
      for (const [day, tallies] of days) {
        const write = inBackground(runtime, "counting usage", this.#write(runtime, day, tallies));
        this.#writing.set(write, runtime.tenant);
        void write.then(() => this.#writing.delete(write));
      }
    }
    await Promise.all([...this.#writing].flatMap(([write, name]) => (isWanted(name) ? [write] : [])));
  }

  #gather(runtime: Runtime, day: number, tallies: DayTallies): void {
    const days = this.#pending.get(runtime) ?? new Map<number, DayTallies>();
    this.#pending.set(runtime, days.set(day, addWithinBound(days.get(day) ?? new Map(), tallies)));
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    setTimeout(() => {
      this.#isFlushDue = false;
      void this.flush();
    }, FLUSH_AFTER_MS).unref();
  }

  async #write(runtime: Runtime, day: number, tallies: DayTallies): Promise<void> {
    const { counters } = runtime.store;
    const group = dayGroup(runtime.tenant, day);
    const stored = await counters.read(group).catch(() => undefined);
    // While the store is away, the usage waits. A write that fails is not repeated, since it may have been stored.
    if (!stored) return this.#gather(runtime, day, tallies);
    const named: DayTallies = new Map([...talliesOf(stored).keys()].map((model) => [model, {}]));
    const keepMs = Math.max(1, (day + KEPT_DAYS) * DAY_MS - runtime.deps.now());
    await counters.add(group, countersOf(addWithinBound(named, tallies)), keepMs).catch((error: unknown) => {
      if (!isErased(error)) throw error;
    });
  }
}

function addWithinBound(sums: DayTallies, added: DayTallies): DayTallies {
  for (const [model, tally] of added) {
    const name = sums.has(model) || sums.size < MOST_MODELS_A_DAY ? model : OTHER_MODELS;
    sums.set(name, addTallies(sums.get(name) ?? {}, tally));
  }
  return sums;
}
