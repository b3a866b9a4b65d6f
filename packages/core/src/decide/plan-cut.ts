import { TurnfoldError } from "@turnfold/protocol";
import { type Item, sumTokens } from "../context/project-path.ts";
import { lastContentEditId, type Window } from "../context/window.ts";
import { chooseCut, chooseDraftCut, type Cuttable, keptSizes } from "../cut/choose-cut.ts";
import { findCutPoints } from "../cut/cut-points.ts";
import type { LoggedEntry } from "../log/events.ts";
import type { Cut } from "../log/state.ts";
import type { Gauge } from "../tokens/gauge.ts";
import type { Decision } from "./decision.ts";

/** The words with which a format introduces a summary. */
export const SUMMARY_FRAME_TOKENS = 80;
/** Further back than any result lies from its call. */
const LOOK_BACK_MESSAGES = 1000;
const MOST_KEPT_SHARE = 0.4;
const MOST_SUMMARY_SHARE = 0.3;

/** What a compaction has to work with, in counted tokens. */
export interface Room {
  /** For the summary and the kept part together. */
  total: number;
  keep: number;
  summary: number;
}

/** The size, in the provider's tokens, that the context must not pass. */
export function targetOf({ budget, state }: Decision): number {
  return Math.min(budget.limit ?? Infinity, state.run?.ceiling ?? Infinity);
}

/** In the provider's tokens. Beside a large prompt the default shrinks, or each compaction would call for the next. */
export function keepOf({ budget }: Decision, { fixed }: Gauge): number {
  const free = (budget.limit ?? Infinity) - fixed;
  return budget.keepIsDefault
    ? Math.min(budget.keepRecentTokens, MOST_KEPT_SHARE * free)
    : budget.keepRecentTokens;
}

export function roomOf(decision: Decision): Room {
  const { gauge, budget, state } = decision;
  // The newest usage knows this very context, so where it says more than the learned ratio does, it wins.
  const scale = Math.max(gauge.ratio, (gauge.tokens - gauge.fixed) / Math.max(1, state.totals.tokens));
  const total = Math.floor((targetOf(decision) - gauge.fixed) / scale);
  const keep = keepOf(decision, gauge) / scale;
  return {
    total,
    keep: state.run?.ceiling === undefined ? keep : Math.min(keep, total / 2),
    summary: Math.max(0, Math.min(budget.summaryTokens, Math.floor(total * MOST_SUMMARY_SHARE))),
  };
}

/** With `tailTokens`, points far before that much of the end are left out, which spares reading a huge window. */
export function cuttableOf(decision: Decision, tailTokens = Infinity): Cuttable {
  const {
    window: { items },
    format,
  } = decision;
  const tokens = items.map((item) => item.tokens);
  const from = Math.max(
    0,
    keptSizes(tokens).findLastIndex((size) => size >= tailTokens) - LOOK_BACK_MESSAGES,
  );
  const views = items.slice(from).map((item) => ({ ...format.view(item.message), role: item.role }));
  const points = findCutPoints(views).map((point) => from + point);
  return from > 0 && points.length < 2 ? cuttableOf(decision) : { tokens, points };
}

function cutAt(decision: Decision, firstKept: LoggedEntry): Cut {
  const { compaction, path } = decision.window;
  return {
    baseCompactionId: compaction?.entry.id ?? null,
    lastEditId: lastContentEditId(path),
    firstKeptEntryId: firstKept.entry.id,
    keptFrom: firstKept.position,
    summaryTokens: roomOf(decision).summary,
  };
}

/** Where to cut now, or `undefined` if there is nothing to summarize. */
export function planCut(decision: Decision): Cut | undefined {
  const { items, compaction } = decision.window;
  const room = roomOf(decision);
  const fits = decision.gauge.tokens <= targetOf(decision);
  const index = chooseCut(
    cuttableOf(decision, room.keep),
    room.keep,
    fits ? Infinity : room.total - room.summary - SUMMARY_FRAME_TOKENS,
  );
  // After a move to a smaller window, the summary itself may be all there is to shrink.
  const summaryTooLarge = !fits && (compaction?.tokens ?? 0) > room.summary + SUMMARY_FRAME_TOKENS;
  const firstKept = items[index];
  return firstKept && (index > 0 || summaryTooLarge) ? cutAt(decision, firstKept.opener) : undefined;
}

/** A cut that will leave about `keepRecentTokens` once the context has grown to the limit. */
export function planDraftCut(decision: Decision): Cut | undefined {
  const { items, compaction } = decision.window;
  const room = roomOf(decision);
  const summaryTokens = compaction?.tokens ?? 0;
  const index = chooseDraftCut(cuttableOf(decision), room.total - room.keep - summaryTokens);
  const worthIt = index > 0 && summaryTokens + sumTokens(items.slice(0, index)) >= 2 * room.summary;
  return worthIt ? cutAt(decision, items[index]!.opener) : undefined;
}

/** The cut that a caller or a hook chose, if the context can be cut there. */
export function cutAtEntry(decision: Decision, entryId: string): Cut {
  const { path, items } = decision.window;
  const refuse = (why: string): TurnfoldError =>
    new TurnfoldError("invalid_request", `firstKeptEntryId: ${why}`);
  const firstKept = path.find((logged) => logged.entry.id === entryId);
  if (!firstKept) throw refuse("is not an entry of the current context");
  const index = items.findIndex((item) => item.logged.position >= firstKept.position);
  if (index === 0 || items.length === 0)
    throw new TurnfoldError("nothing_to_compact", "Nothing precedes firstKeptEntryId");
  if (index > 0 && !cuttableOf(decision).points.includes(index)) {
    throw refuse("the kept part cannot open with a tool result or a system message, or inside a reply");
  }
  return cutAt(decision, firstKept);
}

/** Half of the fence: a summary counts only while its span and base are what they were. */
export function cutHolds(cut: Cut, { path, compaction }: Window): boolean {
  return (
    cut.baseCompactionId === (compaction?.entry.id ?? null) &&
    cut.lastEditId === lastContentEditId(path) &&
    path.some((logged) => logged.position === cut.keptFrom)
  );
}

export function splitAtCut(
  items: readonly Item[],
  cut: Pick<Cut, "keptFrom">,
): { span: Item[]; kept: Item[] } {
  const span = items.filter((item) => item.logged.position < cut.keptFrom);
  return { span, kept: items.slice(span.length) };
}
