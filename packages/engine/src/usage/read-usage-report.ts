import { addTallies, costOf, ESTIMATE_METHOD, type Tally } from "@turnfold/core";
import { TurnfoldError, type UsageDay, type UsageQuery, type UsageReport } from "@turnfold/protocol";
import { DAY_MS, dayGroup, dayNumberAt, talliesOf } from "./days.ts";
import { readTotals, type UsageSource } from "./totals.ts";

const MOST_DAYS = 366;
const DAYS_PER_BATCH = 16;

const dayText = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export async function readUsageReport(source: UsageSource, query: UsageQuery = {}): Promise<UsageReport> {
  const { store, tenant, deps, meter } = source;
  const to = dayNumberAt(query.to === undefined ? deps.now() : Date.parse(query.to));
  const from = query.from === undefined ? to : dayNumberAt(Date.parse(query.from));
  if (from > to) throw new TurnfoldError("invalid_request", `from: must not be after ${dayText(to)}`);
  if (to - from >= MOST_DAYS)
    throw new TurnfoldError("invalid_request", `from: a report covers at most ${MOST_DAYS} days`);
  await meter.flush(tenant);

  const days: UsageDay[] = [];
  let total: Tally = {};
  for (let first = from; first <= to; first += DAYS_PER_BATCH) {
    const batch = Array.from({ length: Math.min(DAYS_PER_BATCH, to - first + 1) }, (_, offset) =>
      store.counters.read(dayGroup(tenant, first + offset)),
    );
    for (const [offset, counters] of (await Promise.all(batch)).entries()) {
      const tallies = talliesOf(counters);
      for (const model of [...tallies.keys()].sort())
        days.push({ day: dayText(first + offset), model: model || null, ...costOf(tallies.get(model)!) });
      total = addTallies(total, ...tallies.values());
    }
  }
  return {
    ...(await readTotals(source)),
    from: dayText(from),
    to: dayText(to),
    days,
    total: costOf(total),
    method: ESTIMATE_METHOD,
  };
}
