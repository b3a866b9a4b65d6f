import type { Tally } from "@turnfold/core";

export const DAY_MS = 86_400_000;
/** How long a day's usage is kept. */
export const KEPT_DAYS = 400;

/** By model. Calls that named none are under `""`. */
export type DayTallies = Map<string, Tally>;

export const dayNumberAt = (ms: number): number => Math.floor(ms / DAY_MS);

export const dayGroup = (tenant: string, day: number): string => `usage-day:${day}:${tenant}`;

/** A day is one group of counters, each named `AMOUNT:MODEL`. */
export function countersOf(tallies: DayTallies): Record<string, number> {
  return Object.fromEntries(
    [...tallies].flatMap(([model, tally]) =>
      Object.entries(tally).map(([amount, value]) => [`${amount}:${model}`, value]),
    ),
  );
}

export function talliesOf(counters: Record<string, number>): DayTallies {
  const tallies: DayTallies = new Map();
  for (const [field, value] of Object.entries(counters)) {
    const colon = field.indexOf(":");
    const model = field.slice(colon + 1);
    tallies.set(model, { ...tallies.get(model), [field.slice(0, colon)]: value });
  }
  return tallies;
}
