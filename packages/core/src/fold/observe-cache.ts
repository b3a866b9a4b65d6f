import type { Prices } from "@turnfold/protocol";
import { hourlyWritePrice } from "../cost/tariff.ts";
import type { Decision } from "../decide/decision.ts";
import type { Thread } from "../decide/thread.ts";
import type { ReportedUsage } from "../format.ts";

/** What a thread's usage has shown of its provider's prompt cache. */
export interface ObservedCache {
  /** Calls in a row that read nothing from it, though they could have. */
  misses: number;
  /** A call was served from it after longer than its listed lifetime, or wrote to an hour's cache. */
  isLongLived?: true;
}

/** After this many, the requests evidently ask for no caching, or the provider has none. */
const MISSES_WITHOUT_CACHE = 3;
/** No provider's minimum is higher. */
const LEAST_CACHED_TOKENS = 5000;
const LONG_LIFETIME_SECONDS = 3600;

/** The settings' prices, corrected by what usage has shown. */
export function cachePricesOf({ settings: { prices }, state: { cache } }: Thread): Prices {
  if (cache.misses >= MISSES_WITHOUT_CACHE)
    return { ...prices, cacheRead: prices.input, cacheWrite: prices.input };
  if (!cache.isLongLived || prices.cacheSeconds >= LONG_LIFETIME_SECONDS) return prices;
  return { ...prices, cacheWrite: hourlyWritePrice(prices), cacheSeconds: LONG_LIFETIME_SECONDS };
}

/** Learns from the usage of the thread's latest model call. */
export function observeCache(decision: Decision, usage: ReportedUsage | undefined): void {
  const { cache, lastCall } = decision.state;
  if (!usage?.cache || !lastCall || usage.input < LEAST_CACHED_TOKENS || !decision.settings.folds) return;
  const { read, written, writtenForAnHour } = usage.cache;
  const wasIdle = lastCall.idleMs > decision.settings.prices.cacheSeconds * 1000;
  const misses = read + written > 0 ? 0 : Math.min(MISSES_WITHOUT_CACHE, cache.misses + Number(!wasIdle));
  // A prompt that other sessions keep warm is a small part of the input.
  const isLongLived =
    cache.isLongLived ?? (writtenForAnHour || (wasIdle && read > 0.8 * usage.input) || undefined);
  if (misses !== cache.misses || isLongLived !== cache.isLongLived)
    decision.record({ type: "cache_observed", cache: { misses, ...(isLongLived && { isLongLived }) } });
}
