import type { Gauge } from "../tokens/gauge.ts";
import type { Thread } from "./thread.ts";

/** The words with which a format introduces a summary. */
export const SUMMARY_FRAME_TOKENS = 80;
const MOST_KEPT_SHARE = 0.4;
const MOST_SUMMARY_SHARE = 0.3;

/** What a compaction has to work with, in counted tokens. */
export interface Room {
  /** For the summary and the messages together. */
  total: number;
  keep: number;
  summary: number;
}

/** The size, in the provider's tokens, that the context must not pass. */
export function targetOf({ settings, run }: Thread): number {
  return Math.min(settings.limit ?? Infinity, run?.ceiling ?? Infinity);
}

/** In the provider's tokens. Beside a large prompt the default shrinks, or each compaction would call for the next. */
export function keepOf({ settings }: Thread, { fixed }: Gauge): number {
  const free = (settings.limit ?? Infinity) - fixed;
  return settings.keepIsDefault
    ? Math.min(settings.keepRecentTokens, MOST_KEPT_SHARE * free)
    : settings.keepRecentTokens;
}

export function roomOf(thread: Thread): Room {
  const { gauge, settings, state, run } = thread;
  // The newest usage is about this very context, so it wins where it says more than the learned ratio does.
  const scale = Math.max(gauge.ratio, (gauge.tokens - gauge.fixed) / Math.max(1, state.totals.tokens));
  const total = Math.floor((targetOf(thread) - gauge.fixed) / scale);
  const keep = keepOf(thread, gauge) / scale;
  return {
    total,
    keep: run?.ceiling === undefined ? keep : Math.min(keep, total / 2),
    summary: Math.max(0, Math.min(settings.summaryTokens, Math.floor(total * MOST_SUMMARY_SHARE))),
  };
}

export function isOverLimit({ gauge, settings }: Thread): boolean {
  return settings.limit !== null && gauge.tokens > settings.limit;
}
