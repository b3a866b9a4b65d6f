import { type CompactRequest, TurnfoldError } from "@turnfold/protocol";
import { sumTokens } from "../context/project-path.ts";
import type { Cut, Run } from "../log/state.ts";
import { commitSummary, endByShortening } from "./commit-summary.ts";
import type { Decision } from "./decision.ts";
import { currentDraft, draftThreshold, dropDraft, newTask, requestDraft } from "./drafts.ts";
import { hookAgreed } from "./end-compaction.ts";
import { cutAtEntry, planCut, roomOf, splitAtCut, targetOf } from "./plan-cut.ts";
import { shortenOversizedTail } from "./shorten-to-fit.ts";

export function isOverLimit({ gauge, budget }: Decision): boolean {
  return budget.limit !== null && gauge.tokens > budget.limit;
}

/** What the trigger calls for now. It needs no path, so most appends end here. */
export function checkTrigger(decision: Decision): "start" | "startDraft" | undefined {
  const { enabled, limit, drafts } = decision.budget;
  if (!enabled || limit === null) return undefined;
  const { gauge } = decision;
  const { tokens, fixed } = gauge;
  const near = drafts && tokens >= draftThreshold(decision, limit, gauge);
  if (fixed >= limit || (tokens <= limit && !near)) return undefined;
  return decision.ask({ type: "check", pressure: tokens > limit ? "over" : "near" }) as
    | "start"
    | "startDraft"
    | undefined;
}

/** Does what the trigger calls for: shortens, compacts or drafts. */
export function followTrigger(decision: Decision): void {
  if (checkTrigger(decision) === "start") shortenOversizedTail(decision);
  if (checkTrigger(decision) === "start" && planCut(decision))
    startAutomatic(decision, { reason: "threshold" });
  if (checkTrigger(decision) === "startDraft") requestDraft(decision);
}

function begin(decision: Decision, fields: Omit<Run, "id" | "startedAt" | "guarded" | "rounds">): string {
  const { world, now } = decision;
  const run = { id: world.newId(), startedAt: now, guarded: world.hooks.beforeCompact, rounds: 0, ...fields };
  decision.record({ type: "compaction_started", run });
  return run.id;
}

/** Starts a threshold or overflow run, on the draft if there is one. Answers the run's id. */
export function startAutomatic(
  decision: Decision,
  fields: Pick<Run, "reason" | "ceiling">,
  evenIfItFits = false,
): string {
  const { draft: prepared } = decision.state;
  const draft = currentDraft(decision);
  // A ready draft is of use even if it no longer fits, as the base of the next round. An unfinished one is not,
  // and neither may it stand between a hook and its say.
  const unfinished = draft !== undefined && !prepared;
  if (unfinished && (decision.world.hooks.beforeCompact || keptOverflows(decision, draft.cut)))
    dropDraft(decision, "outdated");
  const adopted = decision.state.task !== undefined;
  const runId = begin(decision, fields);

  if (fields.reason === "overflow") shortenOversizedTail(decision);
  if (prepared && decision.ask({ type: "deliver", hookAgreed: hookAgreed(decision) }) === "commit") {
    commitSummary(decision, prepared, true);
  } else if (!adopted) {
    const needed = evenIfItFits || decision.gauge.tokens > targetOf(decision);
    const cut = prepared?.cut ?? (needed ? planCut(decision) : undefined);
    if (cut) decision.record({ type: "task_requested", task: newTask(decision, { cut, prepared }) });
    else endByShortening(decision);
  }
  return runId;
}

/** The caller's own trigger fired, perhaps below our limit. Answers the id of the run to wait for. */
export function startOrJoinAutomatic(decision: Decision, reason: "threshold" | "overflow"): string {
  if (decision.state.run) return decision.state.run.id;
  decision.ask({ type: "compact" });
  // Refuses when there is nothing to summarize.
  if (!currentDraft(decision)) planManualCut(decision, undefined);
  return startAutomatic(decision, { reason }, true);
}

function keptOverflows(decision: Decision, cut: Cut): boolean {
  return sumTokens(splitAtCut(decision.window.items, cut).kept) + cut.summaryTokens > roomOf(decision).total;
}

export function planManualCut(decision: Decision, firstKeptEntryId: string | undefined): Cut {
  if (firstKeptEntryId !== undefined) return cutAtEntry(decision, firstKeptEntryId);
  const cut = justCompacted(decision) ? undefined : planCut(decision);
  if (cut) return cut;
  const keep = decision.budget.keepRecentTokens;
  throw new TurnfoldError(
    "nothing_to_compact",
    `Nothing to summarize: the newest ${keep} tokens or so are kept as they are`,
  );
}

function justCompacted(decision: Decision): boolean {
  const { compaction, items } = decision.window;
  if (!compaction || isOverLimit(decision) || (items.at(-1)?.logged.position ?? 0) > compaction.position)
    return false;
  const keptThen = (compaction.entry.details as { keepRecentTokens?: number } | null | undefined)
    ?.keepRecentTokens;
  return keptThen !== undefined && keptThen <= decision.budget.keepRecentTokens;
}

export function startManual(
  decision: Decision,
  { customInstructions, firstKeptEntryId }: CompactRequest,
): string {
  decision.ask({ type: "compact" });
  const cut = planManualCut(decision, firstKeptEntryId);
  dropDraft(decision, "superseded");
  const runId = begin(decision, {
    reason: "manual",
    customInstructions: customInstructions?.trim() || undefined,
    fixedCut: firstKeptEntryId !== undefined,
  });
  decision.record({ type: "task_requested", task: newTask(decision, { cut }) });
  return runId;
}
