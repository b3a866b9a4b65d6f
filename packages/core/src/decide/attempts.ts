import type { AbortResult } from "@turnfold/protocol";
import type { Failure } from "../log/events.ts";
import type { ThreadState } from "../log/state.ts";
import { type FinishedSummary, operationIdOf, type Task } from "../log/work.ts";
import { cutOnBranch } from "../view/cut-on-branch.ts";
import { commitSummary, keepAsSpare } from "./commit-summary.ts";
import type { Decision } from "./decision.ts";
import { dropDraft, requestTask } from "./drafts.ts";
import { endCompaction, hookAgreed, mayDegrade } from "./end-compaction.ts";
import { endNavigation } from "./navigate.ts";
import { replanWork } from "./replan-work.ts";
import type { Thread } from "./thread.ts";

/** A longer `Retry-After` is an outage, not a pause. */
const LONGEST_DELAY_MS = 60_000;

export type AttemptId = Pick<Task, "id" | "attempt">;

export interface AttemptFailure extends Failure {
  fatal?: boolean;
  retryAfterMs?: number;
  /** The worker went away, so there is nothing to back off from. */
  lost?: boolean;
}

export function isCurrentAttempt({ work }: ThreadState, { id, attempt }: AttemptId): boolean {
  return work?.task?.id === id && work.task.attempt === attempt;
}

/** Answers false if another job has started it, or it is no longer wanted. */
export function startAttempt(decision: Decision, { attempt }: { attempt: AttemptId }): boolean {
  const { state, deps, now, settings, task } = decision;
  if (!isCurrentAttempt(state, attempt) || task!.deadline !== undefined) return false;
  const deadline = now + settings.retry.attemptTimeoutMs;
  decision.record({ type: "attempt_started", deadline, guarded: deps.hooks.beforeCompact });
  return true;
}

function backoffMs({ settings }: Thread, attempt: number): number {
  return Math.min(LONGEST_DELAY_MS, settings.retry.baseDelayMs * 2 ** (attempt - 1));
}

/** Answers `"degrade"` when the caller is to write a summary without the model. */
export function failAttempt(
  decision: Decision,
  { attempt, failure }: { attempt: AttemptId; failure: AttemptFailure },
): "degrade" | undefined {
  if (!isCurrentAttempt(decision.state, attempt)) return undefined;
  const { code, message, fatal, lost, retryAfterMs = 0 } = failure;
  const { maxRetries } = decision.settings.retry;
  const retryable = !fatal && attempt.attempt <= maxRetries && retryAfterMs <= LONGEST_DELAY_MS;
  const verdict = decision.ask({ type: "failAttempt", retryable, hookAgreed: hookAgreed(decision) });
  if (verdict === "degrade") return verdict;
  if (verdict === "dropDraft") dropDraft(decision, "failed", { code, message });
  if (verdict === "failCompaction" || verdict === "failNavigation")
    failOperation(decision, { code, message });
  if (verdict === "retry") {
    decision.record({
      type: "attempt_failed",
      attempt: attempt.attempt,
      maxAttempts: maxRetries,
      delayMs: lost ? 0 : Math.max(retryAfterMs, backoffMs(decision, attempt.attempt)),
      errorMessage: message,
      draft: decision.state.work?.kind === "draft",
    });
  }
  return undefined;
}

/** Takes a job's summary, however late it comes and however often. */
export function* deliverSummary(
  decision: Decision,
  { finished: written }: { finished: FinishedSummary },
): Generator<void, void> {
  const { task } = decision;
  if (written.taskId === decision.state.overtakenTaskId) return keepAsSpare(decision, written);
  // The fence. A task ends in the same write as its commit, so a second result finds another task or none.
  if (task?.id !== written.taskId) return;
  yield* decision.branchInSteps();
  const cut = cutOnBranch(decision, written.cut);
  if (!cut) return replanWork(decision, true);
  yield;

  const saves =
    cut.forJournal && Math.max(0, cut.forJournal.tokensInView - decision.deps.countText(written.summary));
  const finished = { ...written, cut, saves };
  const verdict = decision.ask({ type: "deliver", hookAgreed: hookAgreed(decision) });
  if (verdict === "keepDraft") decision.record({ type: "draft_ready", draft: finished });
  if (verdict === "commit") commitSummary(decision, finished, task.prepared?.summary === finished.summary);
  if (verdict === "askHook") requestTask(decision, { cut, prepared: finished });
}

/** Takes `session_before_compact`'s answer. Answers whether the attempt is to go on and write a summary. */
export function* answerForHook(
  decision: Decision,
  { attempt, cancel, supplied }: { attempt: AttemptId; cancel?: boolean; supplied?: FinishedSummary },
): Generator<void, boolean> {
  if (!isCurrentAttempt(decision.state, attempt)) return false;
  if (cancel) endCompaction(decision, { outcome: "cancelled" });
  else decision.record({ type: "hook_agreed" });
  if (supplied && !cancel) yield* deliverSummary(decision, { finished: supplied });
  return !cancel && !supplied;
}

/** For a worker whose hook forbids the draft that another process asked for. */
export function forgoDraft(decision: Decision, { attempt }: { attempt: AttemptId }): void {
  if (isCurrentAttempt(decision.state, attempt)) dropDraft(decision, "failed");
}

/** Ends a compaction with a summary that was written without the model, if it is still running. */
export function* degrade(
  decision: Decision,
  { finished }: { finished: FinishedSummary },
): Generator<void, void> {
  if (decision.task?.id !== finished.taskId || !mayDegrade(decision)) return;
  yield* decision.branchInSteps();
  const cut = cutOnBranch(decision, finished.cut);
  if (cut) commitSummary(decision, { ...finished, cut });
  else replanWork(decision, true);
}

export function abort(decision: Decision): AbortResult {
  const verdict = decision.ask({ type: "abort" });
  if (verdict === "abortCompaction") endCompaction(decision, { outcome: "aborted" });
  if (verdict === "abortNavigation") endNavigation(decision, { outcome: "aborted" });
  return { aborted: verdict !== undefined };
}

/** Fails a compaction or a move that nothing is working on, so that it does not hold the session. */
export function abandonOperation(decision: Decision, input: { operationId: string; failure: Failure }): void {
  const isUnderWay = (decision.task?.deadline ?? 0) > decision.now;
  if (operationIdOf(decision.state.work) === input.operationId && !isUnderWay)
    failOperation(decision, input.failure);
}

/** Ends a task whose job cannot even record a failure. It reads no entry, so no message can make it fail. */
export function giveUp(decision: Decision, { taskId, failure }: { taskId: string; failure: Failure }): void {
  if (decision.task?.id !== taskId) return;
  if (decision.state.work?.kind === "draft") dropDraft(decision, "failed", failure);
  else failOperation(decision, failure);
}

function failOperation(decision: Decision, failure: Failure): void {
  (decision.run ? endCompaction : endNavigation)(decision, { outcome: "failed", failure });
}

/** Hooks have been told of the end event at `position`. One that keeps failing is given up on. */
export function noteHooksTold(
  decision: Decision,
  { position, attempt, failed }: { position: number; attempt: number; failed: boolean },
): void {
  const { notices } = decision.session;
  if (notices.positions[0] !== position || notices.attempt !== attempt) return;
  if (failed && attempt <= decision.settings.retry.maxRetries)
    decision.record({ type: "hooks_failed", retryAt: decision.now + backoffMs(decision, attempt) });
  else decision.record({ type: "hooks_notified", position });
}
