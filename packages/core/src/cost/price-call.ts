import type { Thread } from "../decide/thread.ts";
import type { Dependencies } from "../dependencies.ts";
import type { ReportedUsage } from "../format.ts";
import { cachePricesOf } from "../fold/observe-cache.ts";
import { modelOf, type ThreadConfig } from "../log/state.ts";
import { ASSUMED_WINDOW, DEFAULT_KEEP_RECENT_TOKENS } from "../tokens/resolve-settings.ts";
import type { Baseline } from "./baseline.ts";
import { type BilledTokens, type Tally, tallyOfCall } from "./tally.ts";
import { microdollarsFor, type Tariff, tariffOf } from "./tariff.ts";

const BASELINE_SUMMARY_TOKENS = 1500;
/** No call has more. Larger counts would overflow the sums. */
const MOST_TOKENS = 100_000_000;

export const ESTIMATE_METHOD: string =
  "The cost without Turnfold prices each reported call again, with the tokens that Turnfold had taken out put back. " +
  "They count as cache reads whenever the provider's cache was alive. That context never outgrows the model's window: " +
  "at its limit, the agent is taken to summarize it with its own model, from the cache, and to keep " +
  `${BASELINE_SUMMARY_TOKENS} tokens of summary and up to ${DEFAULT_KEEP_RECENT_TOKENS} of the newest messages. ` +
  "The agent is taken to make the same calls and write the same replies. " +
  "The saving is that cost, less the agent's and the summarizer's.";

export interface PricedCall {
  tally: Tally;
  /** After this call. */
  baseline: Baseline;
}

/** A call that Turnfold had no effect on, so that it would have cost the same without. */
export function priceUnchangedCall(usage: ReportedUsage, config: ThreadConfig, deps: Dependencies): Tally {
  const tokens = billedTokensOf(usage);
  const paid = microdollarsFor(agentTariff(config, deps), tokens, usage.cache?.writtenForAnHour);
  return { ...tallyOfCall("agent", tokens, paid), ...(paid !== undefined && { baseline: paid }) };
}

/** What a call on a thread's context cost, and would have cost without Turnfold. `isStale`: the view has changed since. */
export function priceCall(thread: Thread, usage: ReportedUsage, isStale: boolean): PricedCall {
  const { state, settings, deps, gauge } = thread;
  const tally = priceUnchangedCall(usage, state.config, deps);
  const limit = settings.modelLimit ?? ASSUMED_WINDOW;
  // Such a count is not the size of one context. And a history that its caller trims is short without Turnfold too.
  if (usage.mayBeSummed || usage.input > (settings.contextWindow ?? Infinity) || state.trim)
    return { tally, baseline: state.baseline };

  const real = billedTokensOf(usage);
  const { extraTokens, lastInput, usedCache } = state.baseline;
  const removed = isStale ? 0 : state.baseline.removed;
  const usesCache = real.cacheRead + real.cacheWrite > 0;
  const previous = Math.max(0, lastInput + extraTokens);
  const whole = Math.max(
    Math.min(gauge.fixed, usage.input),
    usage.input + extraTokens + Math.round(gauge.ratio * removed),
  );

  // Turnfold's own change of the view breaks the cache, and then only the clock says whether it would have lived.
  const isCacheAlive =
    removed === 0
      ? real.cacheRead > Math.min(lastInput, usage.input) / 2
      : (usedCache || usesCache) &&
        (state.lastCall?.idleMs ?? 0) <= cachePricesOf(thread).cacheSeconds * 1000;
  const readIfAlive = removed === 0 ? real.cacheRead + extraTokens : previous;
  const callOf = (size: number, read: number, output: number): BilledTokens => {
    const cacheRead = Math.max(0, Math.min(size, read));
    const input = real.cacheWrite > 0 ? Math.min(real.input, size - cacheRead) : size - cacheRead;
    return { input, cacheRead, cacheWrite: size - cacheRead - input, output };
  };

  const compacts = whole > Math.max(limit, usage.input);
  const kept = Math.min(DEFAULT_KEEP_RECENT_TOKENS, Math.floor(limit / 4));
  const size = compacts ? Math.min(limit, gauge.fixed + BASELINE_SUMMARY_TOKENS + kept) : whole;
  const calls = compacts
    ? [
        callOf(Math.min(previous, limit), usedCache ? previous : 0, BASELINE_SUMMARY_TOKENS),
        callOf(size, Math.min(real.cacheRead, gauge.fixed), real.output),
      ]
    : [callOf(size, isCacheAlive ? readIfAlive : real.cacheRead, real.output)];

  const tariff = agentTariff(state.config, deps);
  const costs = calls.map((call) => microdollarsFor(tariff, call, usage.cache?.writtenForAnHour) ?? 0);
  return {
    tally: tally.baseline === undefined ? tally : { ...tally, baseline: costs.reduce((a, b) => a + b) },
    baseline: {
      extraTokens: size - usage.input,
      lastInput: usage.input,
      removed: state.baseline.removed - removed,
      usedCache: usesCache,
    },
  };
}

function agentTariff(config: ThreadConfig, deps: Dependencies): Tariff | undefined {
  const model = modelOf(config);
  return tariffOf(
    model === undefined ? undefined : deps.modelFacts(model),
    [config.settings, ...deps.settings].map((level) => level?.prices),
  );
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
