import type { Failure } from "../log/events.ts";
import type { Candidate, SessionState, Task } from "../log/state.ts";
import { commitSummary, keepAsSpare } from "./commit-summary.ts";
import type { Decision } from "./decision.ts";
import { dropDraft, newTask } from "./drafts.ts";
import { endCompaction, hookAgreed } from "./end-compaction.ts";
import { endNavigation } from "./navigate.ts";
import { cutHolds } from "./plan-cut.ts";

/** A longer `Retry-After` is an outage, not a pause. */
const LONGEST_DELAY_MS = 60_000;

export type AttemptId = Pick<Task, "id" | "attempt">;

export interface AttemptFailure extends Failure {
  fatal?: boolean;
  retryAfterMs?: number;
  /** The worker went away, so there is nothing to back off from. */
  lost?: boolean;
}

export function isCurrentAttempt({ task }: SessionState, { id, attempt }: AttemptId): boolean {
  return task?.id === id && task.attempt === attempt;
}

/** Answers false if another job has started it, or it is no longer wanted. */
export function startAttempt(decision: Decision, attempt: AttemptId): boolean {
  const { state, world, now, budget } = decision;
  if (!isCurrentAttempt(state, attempt) || state.task!.deadline !== undefined) return false;
  decision.record({
    type: "attempt_started",
    deadline: now + budget.retry.attemptTimeoutMs,
    guarded: world.hooks.beforeCompact,
  });
  return true;
}

export function backoffMs({ budget }: Decision, attempt: number): number {
  return Math.min(LONGEST_DELAY_MS, budget.retry.baseDelayMs * 2 ** (attempt - 1));
}

/** Answers `"degrade"` when the caller is to commit an extractive summary. */
export function failAttempt(
  decision: Decision,
  attempt: AttemptId,
  failure: AttemptFailure,
): "degrade" | undefined {
  if (!isCurrentAttempt(decision.state, attempt)) return undefined;
  const { code, message, fatal, lost, retryAfterMs = 0 } = failure;
  const { maxRetries } = decision.budget.retry;
  const retryable = !fatal && attempt.attempt <= maxRetries && retryAfterMs <= LONGEST_DELAY_MS;

  const verdict = decision.ask({ type: "failAttempt", retryable, hookAgreed: hookAgreed(decision) });
  if (verdict === "degrade") return verdict;
  if (verdict === "dropDraft") dropDraft(decision, "failed");
  if (verdict === "failCompaction")
    endCompaction(decision, { outcome: "failed", failure: { code, message } });
  if (verdict === "failNavigation")
    endNavigation(decision, { outcome: "failed", failure: { code, message } });
  if (verdict === "retry") {
    decision.record({
      type: "attempt_failed",
      attempt: attempt.attempt,
      maxAttempts: maxRetries,
      delayMs: lost ? 0 : Math.max(retryAfterMs, backoffMs(decision, attempt.attempt)),
      errorMessage: message,
      draft: !decision.state.run && !decision.state.navigation,
    });
  }
  return undefined;
}

/** Takes a job's summary, however late it comes and however often. */
export function deliverSummary(decision: Decision, candidate: Candidate): void {
  const { task, overtakenTaskId } = decision.state;
  if (candidate.taskId === overtakenTaskId) return keepAsSpare(decision, candidate);
  // The fence. A task ends in the same write as its commit, so a second result finds another task or none.
  if (task?.id !== candidate.taskId || !cutHolds(candidate.cut, decision.window)) return;

  const verdict = decision.ask({ type: "deliver", hookAgreed: hookAgreed(decision) });
  if (verdict === "keepDraft") decision.record({ type: "draft_ready", candidate });
  if (verdict === "commit") commitSummary(decision, candidate, task.prepared?.summary === candidate.summary);
  if (verdict === "askHook") {
    decision.record({
      type: "task_requested",
      task: newTask(decision, { cut: candidate.cut, prepared: candidate }),
    });
  }
}

/** Answers whether anything was running. */
export function abortWork(decision: Decision): boolean {
  const verdict = decision.ask({ type: "abort" });
  if (verdict === "abortCompaction") endCompaction(decision, { outcome: "aborted" });
  if (verdict === "abortNavigation") endNavigation(decision, { outcome: "aborted" });
  return verdict !== undefined;
}
