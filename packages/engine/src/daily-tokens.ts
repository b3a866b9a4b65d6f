import { TurnfoldError } from "@turnfold/protocol";
import type { Reservation } from "@turnfold/summarizer";
import { inBackground } from "./in-background.ts";
import type { Runtime } from "./runtime.ts";
import { DAY_MS, dayNumberAt } from "./usage/days.ts";
import type { UsageSource } from "./usage/totals.ts";

const KEEP_MS = 2 * DAY_MS;

const GROUPS = { summarizerTokensPerDay: "tokens", upstreamTokensPerDay: "upstream-tokens" };
type DailyLimit = keyof typeof GROUPS;

const todayGroup = ({ tenant, deps }: UsageSource, limit: DailyLimit): string =>
  `${GROUPS[limit]}:${dayNumberAt(deps.now())}:${tenant}`;

/** What is spent, and what is reserved for calls under way. */
export async function tokensUsedToday(runtime: UsageSource, limit: DailyLimit): Promise<number> {
  return (await runtime.store.counters.read(todayGroup(runtime, limit))).tokens ?? 0;
}

/** Throws `rate_limited` unless that many tokens are left today. */
export async function assertTokensLeft(runtime: Runtime, limit: DailyLimit, tokens: number): Promise<void> {
  const used = await tokensUsedToday(runtime, limit);
  if (used + tokens > runtime.limits[limit]) throw refusal(runtime, limit, tokens, used);
}

/**
 * Counts the tokens as spent before the call is made, so that calls in any process cannot pass the limit together,
 * and a process that dies leaves them counted. Only the first `settle` has an effect.
 */
export async function reserveDailyTokens(
  runtime: Runtime,
  limit: DailyLimit,
  tokens: number,
): Promise<Reservation> {
  // Otherwise a call that has no chance would keep smaller ones out until it was taken back.
  await assertTokensLeft(runtime, limit, tokens);
  const { counters } = runtime.store;
  const group = todayGroup(runtime, limit);
  const { tokens: total = tokens } = await counters.add(group, { tokens }, KEEP_MS);
  let settled: Promise<void> | undefined;
  const settle = (spent: number): Promise<void> =>
    (settled ??= inBackground(
      runtime,
      "settling reserved tokens",
      counters.add(group, { tokens: spent - tokens }, KEEP_MS),
    ));
  if (total <= runtime.limits[limit]) return { settle };
  await settle(0);
  throw refusal(runtime, limit, tokens, total - tokens);
}

function refusal({ limits }: Runtime, limit: DailyLimit, tokens: number, used: number): TurnfoldError {
  const left = Math.max(0, limits[limit] - used);
  return new TurnfoldError(
    "rate_limited",
    `This needs up to ${tokens} tokens, and the tenant has ${left} of today's ${limits[limit]} left (limits.${limit})`,
  );
}
