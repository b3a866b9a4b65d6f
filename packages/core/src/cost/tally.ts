import type { Cost } from "@turnfold/protocol";

/** One call's tokens, by what each is billed as. */
export interface BilledTokens {
  /** Neither read from the cache nor written to it. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

type Spender = "agent" | "summarizer";
type Amount = keyof BilledTokens | "calls" | "unpriced" | "microdollars";

/** Amounts that add up, for a call, a session or a day. One that is left out is 0. `baseline` is in microdollars. */
export type Tally = Partial<Record<`${Spender}.${Amount}` | "baseline", number>>;

export function addTallies(...tallies: readonly Tally[]): Tally {
  const sum: Record<string, number> = {};
  for (const [name, amount] of tallies.flatMap((tally) => Object.entries(tally)))
    sum[name] = (sum[name] ?? 0) + amount;
  return sum;
}

/** `microdollars` is `undefined` if the price is unknown. */
export function tallyOfCall(spender: Spender, tokens: BilledTokens, microdollars: number | undefined): Tally {
  const { input, cacheRead, cacheWrite, output } = tokens;
  const money = microdollars === undefined ? { unpriced: 1 } : { microdollars };
  return Object.fromEntries(
    Object.entries({ calls: 1, input, cacheRead, cacheWrite, output, ...money })
      .filter(([, amount]) => amount > 0)
      .map(([name, amount]) => [`${spender}.${name}`, amount]),
  );
}

export function costOf(tally: Tally): Cost {
  const read = (spender: Spender, amount: Amount): number => tally[`${spender}.${amount}`] ?? 0;
  const dollars = (microdollars: number, ...spenders: Spender[]): number | null =>
    spenders.some((spender) => read(spender, "unpriced") > 0) ? null : microdollars / 1e6;
  const spendingOf = (spender: Spender): Cost[Spender] => ({
    calls: read(spender, "calls"),
    input: read(spender, "input"),
    cacheRead: read(spender, "cacheRead"),
    cacheWrite: read(spender, "cacheWrite"),
    output: read(spender, "output"),
    dollars: dollars(read(spender, "microdollars"), spender),
  });
  const spent = read("agent", "microdollars") + read("summarizer", "microdollars");
  const { baseline = 0 } = tally;
  return {
    agent: spendingOf("agent"),
    summarizer: spendingOf("summarizer"),
    dollars: dollars(spent, "agent", "summarizer"),
    dollarsWithoutTurnfold: dollars(baseline, "agent"),
    dollarsSaved: dollars(baseline - spent, "agent", "summarizer"),
  };
}
