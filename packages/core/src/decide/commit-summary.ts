import { summaryBody } from "@turnfold/protocol";
import { type Item, sumTokens } from "../context/project-path.ts";
import type { Shortened } from "../cut/shorten.ts";
import type { CompactionEntry } from "../entries/entry-types.ts";
import type { Candidate } from "../log/state.ts";
import { countView } from "../tokens/count-view.ts";
import type { Decision } from "./decision.ts";
import { newTask } from "./drafts.ts";
import { cannotFit, endCompaction } from "./end-compaction.ts";
import { planCut, roomOf, splitAtCut, targetOf } from "./plan-cut.ts";
import { appendEdits, firstShortening, shortenToFit } from "./shorten-to-fit.ts";

/** Messages may keep arriving faster than summaries are written, and the caller of a manual run is waiting. */
const MOST_MANUAL_ROUNDS = 3;

export interface Appraisal {
  summaryTokens: number;
  replacedTokens: number;
  kept: Item[];
  /** Counted tokens that the kept part may have beside this summary. */
  keptRoom: number;
  fits: boolean;
  estimatedTokensAfter: number;
}

export function appraise(
  decision: Decision,
  { summary, cut }: Pick<Candidate, "summary" | "cut">,
): Appraisal {
  const { window, format, gauge, world, now } = decision;
  const { span, kept } = splitAtCut(window.items, cut);
  const message = format.summaryMessage({
    kind: "compaction",
    text: summary,
    timestamp: now,
    tokensBefore: gauge.tokens,
    firstKeptEntryId: cut.firstKeptEntryId,
  });
  const summaryTokens = countView(format.view(message), world.countText);
  // Later system messages are folded into the prompt, not removed.
  const foldedTokens = sumTokens(span.filter((item) => item.role === "system"));
  const keptRoom =
    Math.floor((targetOf(decision) - gauge.fixed) / gauge.ratio) - summaryTokens - foldedTokens;
  return {
    summaryTokens,
    replacedTokens: (window.compaction?.tokens ?? 0) + sumTokens(span) - foldedTokens,
    kept,
    keptRoom,
    fits: sumTokens(kept) <= keptRoom,
    estimatedTokensAfter: Math.ceil(
      gauge.fixed + gauge.ratio * (summaryTokens + foldedTokens + sumTokens(kept)),
    ),
  };
}

/** Ends the run with this summary if it is smaller and fits. Otherwise cuts later, shortens, or fails. */
export function commitSummary(decision: Decision, candidate: Candidate, draftHit = false): void {
  const appraisal = appraise(decision, candidate);
  const fromHook = candidate.details.method === "hook";
  if (appraisal.summaryTokens >= appraisal.replacedTokens)
    return declineSummary(decision, appraisal, fromHook);
  if (!appraisal.fits && cutLater(decision, candidate)) return;
  const edits = appraisal.fits
    ? []
    : firstShortening(decision, appraisal.kept, [appraisal.keptRoom * 0.75, appraisal.keptRoom]);
  if (!edits) return endCompaction(decision, { outcome: "failed", fromHook, failure: cannotFit(decision) });
  appendCompaction(decision, candidate, appraisal, edits, draftHit);
}

function declineSummary(
  decision: Decision,
  { summaryTokens, replacedTokens }: Appraisal,
  fromHook: boolean,
): void {
  if (decision.state.run!.reason !== "manual" && !fromHook) return endByShortening(decision);
  const message = `The summary (${summaryTokens} tokens) is not smaller than what it would replace (${replacedTokens})`;
  endCompaction(decision, { outcome: "failed", fromHook, failure: { code: "nothing_to_compact", message } });
}

/** The last resort of a run that no summary can help. */
export function endByShortening(decision: Decision): void {
  const { items, compaction } = decision.window;
  const room = roomOf(decision).total - (compaction?.tokens ?? 0);
  if (decision.gauge.tokens <= targetOf(decision) || shortenToFit(decision, items, [room * 0.75, room])) {
    endCompaction(decision, { outcome: "shortened" });
  } else endCompaction(decision, { outcome: "failed", failure: cannotFit(decision) });
}

function cutLater(decision: Decision, candidate: Candidate): boolean {
  const { rounds, fixedCut, reason } = decision.state.run!;
  const { method, degraded } = candidate.details;
  if (fixedCut || degraded || method === "hook" || (reason === "manual" && rounds >= MOST_MANUAL_ROUNDS))
    return false;
  const cut = planCut(decision);
  if (!cut || cut.keptFrom <= candidate.cut.keptFrom) return false;
  keepAsSpare(decision, candidate);
  decision.record({ type: "task_requested", task: newTask(decision, { cut }) });
  return true;
}

export function keepAsSpare(
  decision: Decision,
  { summary, cut: { firstKeptEntryId, keptFrom } }: Candidate,
): void {
  decision.record({
    type: "spare_summary_kept",
    spare: { body: summaryBody(summary), firstKeptEntryId, keptFrom },
  });
}

function appendCompaction(
  decision: Decision,
  candidate: Candidate,
  appraisal: Appraisal,
  edits: Shortened[],
  draftHit: boolean,
): void {
  const { summary, cut, usage, details } = candidate;
  const { tokens, ratio } = decision.gauge;
  const edited = new Set(edits.map((edit) => edit.targetId));
  const saved =
    sumTokens(appraisal.kept.filter((item) => edited.has(item.logged.entry.id))) - sumTokens(edits);
  const fromHook = details.method === "hook";
  const { position } = decision.appendEntry({
    type: "compaction",
    summary,
    firstKeptEntryId: cut.firstKeptEntryId,
    tokensBefore: candidate.tokensBefore ?? tokens,
    details: {
      ...details,
      reason: decision.state.run!.reason,
      fromDraft: draftHit,
      keepRecentTokens: decision.budget.keepRecentTokens,
      estimatedTokensAfter: Math.ceil(appraisal.estimatedTokensAfter - ratio * saved),
    },
    ...(usage && { usage }),
    ...(fromHook && { fromHook }),
    ...promptCheckpoint(decision),
  });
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

/** The system prompt, copied into the compaction so that a context never needs an entry before the cut. */
function promptCheckpoint({
  window,
  format,
  state,
  now,
}: Decision): Pick<CompactionEntry, "systemMessage" | "systemMessages" | "systemRevisions"> {
  const sent = state.config.leadingSystem?.value;
  const revisions = [
    ...window.systemRevisions,
    ...window.items.filter((item) => item.role === "system").map((item) => item.message),
  ];
  const messages = [...(sent ?? window.system), ...revisions];
  if (messages.length === 0) return {};
  if (!format.foldSystem) return { systemMessages: messages };
  return {
    systemMessage: format.foldSystem(messages, now),
    ...(sent && revisions.length > 0 && { systemRevisions: revisions }),
  };
}
