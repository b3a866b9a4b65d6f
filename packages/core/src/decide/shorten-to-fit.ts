import { type Item, sumTokens } from "../context/project-path.ts";
import { planShortening, type Shortened } from "../cut/shorten.ts";
import type { Decision } from "./decision.ts";
import { cuttableOf, roomOf, SUMMARY_FRAME_TOKENS } from "./plan-cut.ts";

/** A result cut to less than this is not worth sparing the wait for a summary. */
const LEAST_USEFUL_TOKENS = 1000;

/** Tries each budget in turn, so that a roomy one can be preferred to one that only just fits. */
export function firstShortening(
  decision: Decision,
  items: readonly Item[],
  budgets: number[],
): Shortened[] | undefined {
  for (const budget of budgets) {
    const edits = planShortening(items, Math.floor(budget), decision.format, decision.world.countText);
    if (edits) return edits;
  }
  return undefined;
}

export function appendEdits(decision: Decision, edits: readonly Shortened[]): void {
  for (const { targetId, replacement } of edits) {
    decision.appendEntry({ type: "context_edit", targetId, replacement, shortened: true });
  }
}

/** Shortens messages so that they fit one of the budgets, and says whether it did. */
export function shortenToFit(decision: Decision, items: readonly Item[], budgets: number[]): boolean {
  const edits = firstShortening(decision, items, budgets);
  if (!edits?.length) return false;
  appendEdits(decision, edits);
  decision.resetContext();
  return true;
}

/** The last group is always kept. If it cannot fit whatever is summarized, it is shortened with no waiting. */
export function shortenOversizedTail(decision: Decision): void {
  const { items, compaction } = decision.window;
  const room = roomOf(decision);
  const tailStart = cuttableOf(decision, 0).points.at(-1) ?? 0;
  const tail = items.slice(tailStart);
  const beforeTail = (compaction?.tokens ?? 0) + sumTokens(items.slice(0, tailStart));
  const available = room.total - Math.min(beforeTail, room.summary + SUMMARY_FRAME_TOKENS);
  if (sumTokens(tail) <= available) return;

  const freeNow = room.total - beforeTail;
  const generous = Math.max(freeNow / 2, Math.min(room.keep, available / 2));
  const fitsAtOnce = freeNow >= Math.min(LEAST_USEFUL_TOKENS, available / 8);
  shortenToFit(decision, tail, [fitsAtOnce ? Math.min(generous, freeNow * 0.9) : generous, available]);
}
