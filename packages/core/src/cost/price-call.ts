import type { Settings } from "@turnfold/protocol";
import type { Thread } from "../decide/thread.ts";
import type { Dependencies } from "../dependencies.ts";
import type { ReportedUsage } from "../format.ts";
import type { Baseline } from "./baseline.ts";
import { type BilledTokens, type Tally, tallyOfCall } from "./tally.ts";
import { microdollarsFor, tariffOf } from "./tariff.ts";
import { withoutTurnfold } from "./without-turnfold.ts";

/** No call has more. Larger counts would overflow the sums. */
export const MOST_TOKENS = 100_000_000;

export interface AgentCall {
  usage: ReportedUsage;
  model: string | undefined;
  /** The view has changed since its context was built. */
  isStale?: boolean;
}

export interface PricedCall {
  tally: Tally;
  /** After this call. */
  baseline: Baseline;
}

/** A call that Turnfold had no effect on, so that it would have cost the same without. */
export function priceUnchangedCall(call: AgentCall, deps: Dependencies): Tally {
  return tallyOf(call, [billedTokensOf(call.usage)], deps, undefined);
}

/** What a call on a thread's context cost, and would have cost without Turnfold. */
export function priceCall(thread: Thread, call: AgentCall): PricedCall {
  const { state, settings, deps } = thread;
  const { mayBeSummed, input } = call.usage;
  // Such a count is not the size of one context. And a history that its caller trims is short without Turnfold too.
  const isIncomparable = mayBeSummed || input > (settings.contextWindow ?? Infinity) || state.trim;
  const { calls, baseline } = isIncomparable
    ? { calls: [billedTokensOf(call.usage)], baseline: state.baseline }
    : withoutTurnfold(thread, billedTokensOf(call.usage), call.isStale ?? false);
  return { tally: tallyOf(call, calls, deps, state.config.settings), baseline };
}

function tallyOf(
  { usage, model }: AgentCall,
  baselineCalls: readonly BilledTokens[],
  deps: Dependencies,
  sessionSettings: Settings | undefined,
): Tally {
  const tariff = tariffOf(
    model === undefined ? undefined : deps.modelFacts(model),
    [sessionSettings, ...deps.settings].map((level) => level?.prices),
  );
  const priceOf = (tokens: BilledTokens): number | undefined =>
    microdollarsFor(tariff, tokens, usage.cache?.writtenForAnHour);
  const real = billedTokensOf(usage);
  const paid = priceOf(real);
  const tally = tallyOfCall("agent", real, paid);
  if (paid === undefined) return tally;
  return { ...tally, baseline: baselineCalls.reduce((sum, tokens) => sum + (priceOf(tokens) ?? paid), 0) };
}

function billedTokensOf({ input, output, cache }: ReportedUsage): BilledTokens {
  const all = Math.min(input, MOST_TOKENS);
  const cacheRead = Math.min(cache?.read ?? 0, all);
  const cacheWrite = Math.min(cache?.written ?? 0, all - cacheRead);
  return {
    input: all - cacheRead - cacheWrite,
    cacheRead,
    cacheWrite,
    output: Math.min(output, MOST_TOKENS),
  };
}
