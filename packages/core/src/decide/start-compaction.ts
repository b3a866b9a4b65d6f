import { type CompactRequest, TurnfoldError } from "@turnfold/protocol";
import type { Cut, Run } from "../log/work.ts";
import { cutOnBranch, splitAtCut } from "../view/cut-on-branch.ts";
import { sumTokens } from "../view/project-path.ts";
import { commitSummary, endByShortening, keepAsSpare } from "./commit-summary.ts";
import type { Decision } from "./decision.ts";
import { currentDraft, dropDraft, requestTask } from "./drafts.ts";
import { hookAgreed } from "./end-compaction.ts";
import { cutAt, cutAtEntry, planCut } from "./plan-cut.ts";
import { replanWork } from "./replan-work.ts";
import { isOverLimit, roomOf, targetOf } from "./room.ts";
import { shortenOversizedTail } from "./shorten-to-fit.ts";
import type { Thread } from "./thread.ts";
import type { Operation } from "./waiting.ts";

/** `POST /compact`. With an automatic reason, the caller's own trigger has fired, perhaps below our limit. */
export function compact(decision: Decision, { request }: { request: CompactRequest }): Operation {
  const { reason = "manual", customInstructions, firstKeptEntryId } = request;
  const threadId = decision.state.id;
  if (reason !== "manual" && decision.run) return { id: decision.run.id, threadId };
  decision.ask({ type: "compact" });
  spareJournalDraft(decision);
  if (reason !== "manual") {
    const cut = currentDraft(decision.state) ? planCut(decision) : planManualCut(decision, undefined);
    return { id: startAutomatic(decision, { reason }, cut), threadId };
  }
  const cut = planManualCut(decision, firstKeptEntryId);
  dropDraft(decision, "superseded");
  const id = begin(decision, {
    reason,
    customInstructions: customInstructions?.trim() || undefined,
    fixedCut: firstKeptEntryId !== undefined,
  });
  requestTask(decision, { cut });
  return { id, threadId };
}

function begin(decision: Decision, fields: Omit<Run, "id" | "startedAt" | "guarded" | "rounds">): string {
  const { deps, now } = decision;
  const run = { id: deps.newId(), startedAt: now, guarded: deps.hooks.beforeCompact, rounds: 0, ...fields };
  decision.record({ type: "compaction_started", run });
  return run.id;
}

/** Starts a threshold or overflow run, on the draft if there is one and else at `planned`. Answers the run's id. */
export function startAutomatic(
  decision: Decision,
  fields: Pick<Run, "reason" | "ceiling" | "provisional">,
  planned?: Cut,
): string {
  replanWork(decision);
  spareJournalDraft(decision);
  if (currentDraft(decision.state)?.cut.forJournal) dropDraft(decision, "superseded");
  const { draft, work } = decision.state;
  const prepared = draft && { ...draft, cut: cutOnBranch(decision, draft.cut)! };
  // A ready draft is of use even if it no longer fits, as the base of the next round. An unfinished one is not,
  // and a hook must be asked before any summary is written.
  if (work && (decision.deps.hooks.beforeCompact || keptOverflows(decision, work.task!.cut!)))
    dropDraft(decision, "outdated");
  const adopted = decision.task !== undefined;

  const runId = begin(decision, fields);
  if (fields.reason === "overflow") shortenOversizedTail(decision);
  if (prepared && decision.ask({ type: "deliver", hookAgreed: hookAgreed(decision) }) === "commit") {
    commitSummary(decision, prepared, true);
  } else if (!adopted) {
    const cut =
      prepared?.cut ??
      planned ??
      (decision.gauge.tokens > targetOf(decision) ? planCut(decision) : undefined);
    if (cut) requestTask(decision, { cut, prepared });
    else endByShortening(decision);
  }
  return runId;
}

/** A ready summary of the journal is too little for a compaction to commit, but that can build on it. */
export function spareJournalDraft(decision: Decision): void {
  const { draft } = decision.state;
  if (!draft?.cut.forJournal) return;
  keepAsSpare(decision, draft);
  dropDraft(decision, "committed");
}

function keptOverflows(thread: Thread, cut: Cut): boolean {
  return sumTokens(splitAtCut(thread.branch.messages, cut).kept) + cut.summaryTokens > roomOf(thread).total;
}

export function planManualCut(thread: Thread, firstKeptEntryId: string | undefined): Cut {
  if (firstKeptEntryId !== undefined) return cutAtEntry(thread, firstKeptEntryId);
  const cut = (justCompacted(thread) ? undefined : planCut(thread)) ?? cutOfFold(thread);
  if (cut) return cut;
  const keep = thread.settings.keepRecentTokens;
  throw new TurnfoldError(
    "nothing_to_compact",
    `Nothing to summarize: the newest ${keep} tokens or so are kept as they are`,
  );
}

/** No model has read what was folded, so that is still there to summarize. */
function cutOfFold(thread: Thread): Cut | undefined {
  const { compaction, path } = thread.branch;
  const firstKept = compaction?.fold && path.find(({ position }) => position === compaction.keptFrom);
  return firstKept && thread.deps.hasSummarizerModel ? cutAt(thread, firstKept) : undefined;
}

function justCompacted(thread: Thread): boolean {
  const { compaction, messages } = thread.branch;
  if (!compaction || isOverLimit(thread) || (messages.at(-1)?.logged.position ?? 0) > compaction.position)
    return false;
  const keptThen = (compaction.entry.details as { keepRecentTokens?: number } | null | undefined)
    ?.keepRecentTokens;
  return keptThen !== undefined && keptThen <= thread.settings.keepRecentTokens;
}
