import type { Thread } from "../decide/thread.ts";
import { cachePricesOf } from "../fold/observe-cache.ts";
import { ASSUMED_WINDOW, DEFAULT_KEEP_RECENT_TOKENS } from "../tokens/resolve-settings.ts";
import type { Baseline } from "./baseline.ts";
import type { BilledTokens } from "./tally.ts";

const BASELINE_SUMMARY_TOKENS = 1500;

export const ESTIMATE_METHOD: string =
  "The cost without Turnfold prices each reported call again, with the tokens that Turnfold had taken out put back. " +
  "They count as cache reads whenever the provider's cache was alive. That context never outgrows the model's window: " +
  "at its limit, the agent is taken to summarize it with its own model, from the cache, and to keep " +
  `${BASELINE_SUMMARY_TOKENS} tokens of summary and up to ${DEFAULT_KEEP_RECENT_TOKENS} of the newest messages. ` +
  "The agent is taken to make the same calls and write the same replies. " +
  "The saving is that cost, less the agent's and the summarizer's.";

/** The calls that the agent would have made in place of a real one: the same, and at the limit one for a summary. */
export function withoutTurnfold(
  thread: Thread,
  real: BilledTokens,
  isStale: boolean,
): { calls: BilledTokens[]; baseline: Baseline } {
  const { state, settings, gauge } = thread;
  const { extraTokens, lastInput, usedCache } = state.baseline;
  const removed = isStale ? 0 : state.baseline.removed;
  const realSize = real.input + real.cacheRead + real.cacheWrite;
  const usesCache = real.cacheRead + real.cacheWrite > 0;
  const previousSize = Math.max(0, lastInput + extraTokens);
  const grownSize = Math.max(
    Math.min(gauge.fixed, realSize),
    realSize + extraTokens + Math.round(gauge.ratio * removed),
  );

  /** What is not read from the cache is billed as the real call's was. */
  function callOf(size: number, read: number, output: number): BilledTokens {
    const cacheRead = Math.max(0, Math.min(size, read));
    const input = real.cacheWrite > 0 ? Math.min(real.input, size - cacheRead) : size - cacheRead;
    return { input, cacheRead, cacheWrite: size - cacheRead - input, output };
  }
  function readFromCache(): number {
    if (removed === 0) {
      const wasHit = real.cacheRead > Math.min(lastInput, realSize) / 2;
      return real.cacheRead + (wasHit ? extraTokens : 0);
    }
    // Turnfold's change of the view broke the cache, so only the clock says whether it would have lived.
    const isInTime = (state.lastCall?.idleMs ?? 0) <= cachePricesOf(thread).cacheSeconds * 1000;
    return isInTime && (usedCache || usesCache) ? previousSize : real.cacheRead;
  }
  const baselineAt = (size: number): Baseline => ({
    extraTokens: size - realSize,
    lastInput: realSize,
    removed: state.baseline.removed - removed,
    usedCache: usesCache,
  });

  const limit = settings.modelLimit ?? ASSUMED_WINDOW;
  if (grownSize <= Math.max(limit, realSize))
    return { calls: [callOf(grownSize, readFromCache(), real.output)], baseline: baselineAt(grownSize) };

  const kept = Math.min(DEFAULT_KEEP_RECENT_TOKENS, Math.floor(limit / 4));
  const size = Math.min(limit, gauge.fixed + BASELINE_SUMMARY_TOKENS + kept);
  const summaryCall = callOf(
    Math.min(previousSize, limit),
    usedCache ? previousSize : 0,
    BASELINE_SUMMARY_TOKENS,
  );
  const call = callOf(size, Math.min(real.cacheRead, gauge.fixed), real.output);
  return { calls: [summaryCall, call], baseline: baselineAt(size) };
}
