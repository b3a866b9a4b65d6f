import type { Thread } from "../decide/thread.ts";
import type { BranchMessage } from "../view/project-path.ts";
import { cachePricesOf } from "./observe-cache.ts";

/** A smaller gain is not worth a change that the agent has to take in. In the provider's tokens. */
export const LEAST_GAIN_TOKENS = 5000;
/** About how much of the tool traffic's size the journal keeps. */
const JOURNAL_SHARE = 0.1;
/** A fold invalidates signed reasoning, which costs least where a turn begins. So it comes sooner there. */
const PATIENCE = { atTurnStart: 0.5, withinTurn: 1 };

/** Counted tokens that a fold would take out of the context. Words and the user's attachments stay. */
export const foldableOf = ({ logged, role, tokens }: BranchMessage): number =>
  (1 - JOURNAL_SHARE) * Math.min(tokens, logged.toolTokens ?? (role === "tool" ? tokens : 0));

export interface Carried {
  /** What a fold that keeps `keep` tokens would gain now. */
  gain: number;
  /** The sum of that gain over the model calls since the view last changed, the coming one included. */
  carried: number;
  /** What has come since the last call. It is written to the cache with or without a fold. */
  uncached: number;
}

export function carriedSince(
  { branch: { messages }, state: { viewChangedAt, draft } }: Thread,
  keep: number,
): Carried {
  let [gain, carried, uncached, kept, oldestKept] = [draft?.saves ?? 0, 0, 0, 0, 0];
  messages.forEach((stored, index) => {
    if (stored.role === "assistant" && messages[index - 1]?.role !== "assistant") {
      if (stored.logged.position > viewChangedAt) carried += gain;
      uncached = 0;
    }
    uncached += stored.tokens;
    kept += stored.tokens;
    while (oldestKept < index && kept - messages[oldestKept]!.tokens >= keep) {
      kept -= messages[oldestKept]!.tokens;
      gain += foldableOf(messages[oldestKept++]!);
    }
  });
  return { gain, carried: carried + gain, uncached };
}

/**
 * Reading old tool traffic from the cache costs a little on every call, and a fold costs one write of the shorter
 * context. The total is least if the fold comes when the two are equal, or when the cache has expired anyway.
 */
export function isFoldDue(thread: Thread, { gain, carried, uncached }: Carried): boolean {
  const { state, branch, gauge, now } = thread;
  if (gain * gauge.ratio < LEAST_GAIN_TOKENS) return false;
  const { cacheRead, cacheWrite, cacheSeconds } = cachePricesOf(thread);
  if (state.lastCall && now - state.lastCall.at > cacheSeconds * 1000) return true;

  const rewritten = Math.max(0, state.totals.tokens - gain - uncached);
  const patience = branch.messages.at(-1)!.role === "tool" ? PATIENCE.withinTurn : PATIENCE.atTurnStart;
  return carried * cacheRead >= patience * rewritten * (cacheWrite - cacheRead);
}
