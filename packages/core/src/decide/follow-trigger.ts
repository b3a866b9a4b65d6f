import { expectsFold, foldIfDue } from "../fold/fold.ts";
import type { Verdict } from "../machine/session-machine.ts";
import type { Decision } from "./decision.ts";
import { currentDraft, draftThreshold, dropDraft, isLimitFarAbove, requestDraft } from "./drafts.ts";
import { planCut, planDraftCut } from "./plan-cut.ts";
import { shortenOversizedTail } from "./shorten-to-fit.ts";
import { spareJournalDraft, startAutomatic } from "./start-compaction.ts";
import type { Thread } from "./thread.ts";

/** Folds, shortens, compacts or drafts, if the context's size calls for it. Every command ends with this. */
export function followTrigger(decision: Decision): void {
  foldIfDue(decision);
  if (!pressureOf(decision)) return;
  const draft = currentDraft(decision.state);
  if (isLimitFarAbove(decision, draft?.cut.forJournal ? undefined : draft?.cut.limit))
    dropDraft(decision, "outdated");
  if (verdictOf(decision) === "start" && shortenOversizedTail(decision)) foldIfDue(decision);
  if (pressureOf(decision) === "near" && expectsFold(decision)) return;
  if (pressureOf(decision)) spareJournalDraft(decision);

  const verdict = verdictOf(decision);
  const provisional = decision.state.trim?.isShort;
  const draftCut = verdict === "startDraft" && !provisional ? planDraftCut(decision) : undefined;
  if (draftCut) requestDraft(decision, draftCut);
  const cut = verdict === "start" ? planCut(decision) : undefined;
  if (cut) startAutomatic(decision, { reason: "threshold", ...(provisional && { provisional }) }, cut);
}

/** It reads no entry, so most appends end here. */
function pressureOf(thread: Thread): "near" | "over" | undefined {
  const { enabled, limit, drafts } = thread.settings;
  if (!enabled || limit === null) return undefined;
  const { gauge } = thread;
  if (gauge.fixed >= limit) return undefined;
  if (gauge.tokens > limit) return "over";
  return drafts && gauge.tokens >= draftThreshold(thread, limit, gauge) ? "near" : undefined;
}

function verdictOf(thread: Thread): Verdict | undefined {
  const pressure = pressureOf(thread);
  return pressure && thread.ask({ type: "check", pressure });
}
