import type { Shortened } from "../cut/shorten.ts";
import { summaryText } from "../entries/entry-message.ts";
import type { FinishedSummary } from "../log/work.ts";
import { countMessages, countView } from "../tokens/count-view.ts";
import { carriedPast } from "../view/beyond-summary.ts";
import { leftOutOf, promptCheckpoint } from "../view/compaction-fields.ts";
import { splitAtCut } from "../view/cut-on-branch.ts";
import { type BranchMessage, sumTokens } from "../view/project-path.ts";
import type { Decision } from "./decision.ts";
import { requestTask } from "./drafts.ts";
import { cannotFit, endCompaction } from "./end-compaction.ts";
import { handleBefore } from "./has-recall.ts";
import { planCut } from "./plan-cut.ts";
import { roomOf, targetOf } from "./room.ts";
import { appendEdits, firstShortening, shortenToFit } from "./shorten-to-fit.ts";
import type { Thread } from "./thread.ts";

/** Messages may keep arriving faster than summaries are written, and the caller of a manual run is waiting. */
const MOST_MANUAL_ROUNDS = 3;

export interface Appraisal {
  summaryTokens: number;
  replacedTokens: number;
  kept: BranchMessage[];
  /** Counted tokens that the kept part may have beside this summary. */
  keptRoom: number;
  fits: boolean;
  estimatedTokensAfter: number;
}

export function appraise(
  thread: Thread,
  { summary, cut }: Pick<FinishedSummary, "summary" | "cut">,
): Appraisal {
  const { branch, format, gauge, deps, now } = thread;
  const { span, kept } = splitAtCut(branch.messages, cut);
  const message = format.summaryMessage({
    kind: "compaction",
    text: summaryText({ summary, ...handleBefore(thread, cut) }),
    timestamp: now,
    tokensBefore: gauge.tokens,
    firstKeptEntryId: cut.firstKeptEntryId,
  });
  const summaryTokens = countView(format.view(message), deps.countText);
  // Later system messages are folded into the prompt, and changes to the tools are carried over.
  const foldedTokens =
    sumTokens(span.filter((stored) => stored.role === "system")) +
    countMessages(carriedPast(branch, span, format), format, deps.countText);
  const carriedBefore = countMessages(branch.compaction?.carriedOver ?? [], format, deps.countText);
  const keptRoom = Math.floor((targetOf(thread) - gauge.fixed) / gauge.ratio) - summaryTokens - foldedTokens;
  return {
    summaryTokens,
    replacedTokens: (branch.compaction?.tokens ?? 0) + carriedBefore + sumTokens(span) - foldedTokens,
    kept,
    keptRoom,
    fits: sumTokens(kept) <= keptRoom,
    estimatedTokensAfter: Math.ceil(
      gauge.fixed + gauge.ratio * (summaryTokens + foldedTokens + sumTokens(kept)),
    ),
  };
}

/** Ends the run with this summary if it is smaller and fits. Otherwise cuts later, shortens, or fails. */
export function commitSummary(decision: Decision, finished: FinishedSummary, draftHit = false): void {
  const appraisal = appraise(decision, finished);
  const fromHook = finished.details.method === "hook";
  if (appraisal.summaryTokens >= appraisal.replacedTokens)
    return declineSummary(decision, appraisal, fromHook);
  if (!appraisal.fits && cutLater(decision, finished)) return;
  const edits = appraisal.fits
    ? []
    : firstShortening(decision, appraisal.kept, [appraisal.keptRoom * 0.75, appraisal.keptRoom]);
  if (!edits) return endCompaction(decision, { outcome: "failed", fromHook, failure: cannotFit(decision) });
  appendCompaction(decision, finished, appraisal, edits, draftHit);
}

function declineSummary(
  decision: Decision,
  { summaryTokens, replacedTokens }: Appraisal,
  fromHook: boolean,
): void {
  if (decision.run!.reason !== "manual" && !fromHook) return endByShortening(decision);
  const message = `The summary (${summaryTokens} tokens) is not smaller than what it would replace (${replacedTokens})`;
  endCompaction(decision, { outcome: "failed", fromHook, failure: { code: "nothing_to_compact", message } });
}

/** The last resort of a run that no summary can help. */
export function endByShortening(decision: Decision): void {
  const { messages, compaction } = decision.branch;
  const room = roomOf(decision).total - (compaction?.tokens ?? 0);
  if (decision.gauge.tokens <= targetOf(decision) || shortenToFit(decision, messages, [room * 0.75, room])) {
    endCompaction(decision, { outcome: "shortened" });
  } else endCompaction(decision, { outcome: "failed", failure: cannotFit(decision) });
}

function cutLater(decision: Decision, finished: FinishedSummary): boolean {
  const { rounds, fixedCut, reason } = decision.run!;
  const { method, degraded } = finished.details;
  if (fixedCut || degraded || method === "hook" || (reason === "manual" && rounds >= MOST_MANUAL_ROUNDS))
    return false;
  const cut = planCut(decision);
  if (!cut || cut.keptFrom <= finished.cut.keptFrom) return false;
  keepAsSpare(decision, finished);
  requestTask(decision, { cut });
  return true;
}

export function keepAsSpare(
  decision: Decision,
  { details, cut: { firstKeptEntryId, keptFrom, leftOut } }: FinishedSummary,
): void {
  decision.record({
    type: "spare_summary_kept",
    spare: { parts: details.parts, firstKeptEntryId, keptFrom, leftOut },
  });
}

function appendCompaction(
  decision: Decision,
  finished: FinishedSummary,
  appraisal: Appraisal,
  edits: Shortened[],
  draftHit: boolean,
): void {
  const { summary, cut, usage, details } = finished;
  const { tokens, ratio } = decision.gauge;
  const edited = new Set(edits.map((edit) => edit.targetId));
  const saved =
    sumTokens(appraisal.kept.filter((stored) => edited.has(stored.logged.entry.id))) - sumTokens(edits);
  const fromHook = details.method === "hook";
  const { position } = decision.appendEntry(
    {
      type: "compaction",
      summary,
      firstKeptEntryId: cut.firstKeptEntryId,
      tokensBefore: finished.tokensBefore ?? tokens,
      details: {
        ...details,
        reason: decision.run!.reason,
        fromDraft: draftHit,
        keepRecentTokens: decision.settings.keepRecentTokens,
        estimatedTokensAfter: Math.ceil(appraisal.estimatedTokensAfter - ratio * saved),
      },
      ...(usage && { usage }),
      ...(fromHook && { fromHook }),
      ...handleBefore(decision, cut),
      ...promptCheckpoint(decision),
    },
    leftOutOf(decision.branch, cut),
  );
  appendEdits(decision, edits);
  decision.resetContext();
  endCompaction(decision, {
    outcome: "committed",
    entryPosition: position,
    degraded: details.degraded,
    draftHit,
    fromHook,
  });
}
