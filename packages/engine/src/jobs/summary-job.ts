import { setTimeout } from "node:timers/promises";
import {
  type AttemptFailure,
  type AttemptId,
  evolve,
  isCurrentAttempt,
  operationIdOf,
  runOf,
  type SessionState,
  type Tally,
  type ThreadState,
  threadWithId,
} from "@turnfold/core";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { SummarizerError } from "@turnfold/summarizer";
import { execute } from "../log/execute.ts";
import { followLog } from "../log/follow-log.ts";
import { SessionReader } from "../log/session-reader.ts";
import type { Job } from "../ports/job-queue.ts";
import { type AttemptPlace, closeBudget } from "./attempt-budget.ts";
import type { Attempt } from "./attempt.ts";
import { runCompactionAttempt } from "./compaction-attempt.ts";
import { degradeRun } from "./degrade-run.ts";
import { attemptName } from "./due-work.ts";
import { orGiveUp } from "./last-resort.ts";
import { isLeased, renewLease, whileLeased } from "./lease.ts";
import { runNavigationAttempt } from "./navigation-attempt.ts";

const WATCH_POLL_MS = 500;
const LOSSES_KEPT_MS = 3_600_000;
const WORKER_LOST: AttemptFailure = {
  code: "summarizer_failed",
  message: "The worker stopped during the attempt",
  lost: true,
};

/** Runs the attempt that the job names, if the session's log still calls for it. */
export async function runSummaryJob(
  found: SessionReader,
  job: Job,
  workerSignal: AbortSignal,
): Promise<void> {
  const thread = found.state.threads.find(
    ({ work }) => work?.task && job.jobId.startsWith(attemptName(found.ref, work.task)),
  );
  if (!thread) return;
  const task = { threadId: thread.id, taskId: thread.work!.task!.id };
  await orGiveUp(found, task, () => takeUpAttempt(found, thread, workerSignal));
}

async function takeUpAttempt(
  found: SessionReader,
  thread: ThreadState,
  workerSignal: AbortSignal,
): Promise<void> {
  const { runtime, ref } = found;
  const { id: threadId } = thread;
  const task = thread.work!.task!;
  const name = attemptName(ref, task);
  if (task.deadline !== undefined) {
    if (task.deadline < runtime.deps.now() || !(await isLeased(runtime, name))) {
      const lost: AttemptPlace = { reader: found, task, operationId: operationIdOf(thread.work) ?? task.id };
      await closeBudget(lost);
      await recordFailure(found, thread, WORKER_LOST, lost.spent);
    }
    return;
  }

  await renewLease(runtime, name);
  const { answer: started, after } = await execute<"startAttempt">(runtime, ref, {
    type: "startAttempt",
    threadId,
    attempt: task,
  });
  if (!started) return;
  const reader = new SessionReader(runtime, { ref, state: after });
  await whileLeased(runtime, name, () => runAttempt(reader, threadWithId(after, threadId)!, workerSignal));
}

async function runAttempt(
  reader: SessionReader,
  thread: ThreadState,
  workerSignal: AbortSignal,
): Promise<void> {
  const { runtime } = reader;
  const { id: threadId, work } = thread;
  const task = work!.task!;
  const finished = new AbortController();
  const timeLimitMs = Math.max(1, Math.ceil(task.deadline! - runtime.deps.now()));
  const timeout = AbortSignal.timeout(timeLimitMs);
  const signal = AbortSignal.any([finished.signal, timeout, workerSignal]);
  const watching = untilUnwanted(reader, threadId, task, signal).then(() => finished.abort());

  const attempt: Attempt = {
    reader,
    threadId,
    task,
    signal,
    timeout,
    operationId: operationIdOf(work) ?? task.id,
  };
  try {
    await (work?.kind === "navigation" ? runNavigationAttempt(attempt, work) : runCompactionAttempt(attempt));
  } catch (error) {
    const fail = (failure: AttemptFailure): Promise<void> =>
      recordFailure(reader, thread, failure, attempt.spent);
    if (timeout.aborted)
      await fail({ code: "summarizer_failed", message: "The attempt ran past retry.attemptTimeoutMs" });
    else if (workerSignal.aborted) await fail(WORKER_LOST);
    else if (!finished.signal.aborted) await fail(failureOf(error));
  } finally {
    finished.abort();
    await watching;
  }
}

/** Resolves when the log no longer wants this attempt's result, which is how an abort reaches any process. */
async function untilUnwanted(
  { runtime, ref, state: initial }: SessionReader,
  threadId: number,
  attempt: AttemptId,
  signal: AbortSignal,
): Promise<void> {
  let state: SessionState = initial;
  while (!signal.aborted) {
    try {
      for await (const event of followLog(runtime, ref, {
        after: state.version,
        pollMs: WATCH_POLL_MS,
        signal,
      })) {
        state = evolve(state, event);
        const thread = threadWithId(state, threadId);
        if (!thread || (!isCurrentAttempt(thread, attempt) && thread.overtakenTaskId !== attempt.id)) return;
      }
      return;
    } catch {
      // The summary is still worth finishing while the store is away.
      await setTimeout(WATCH_POLL_MS);
    }
  }
}

function failureOf(error: unknown): AttemptFailure {
  if (error instanceof SummarizerError) {
    return {
      code: "summarizer_failed",
      message: error.message,
      fatal: error.fatal,
      retryAfterMs: error.retryAfterMs,
    };
  }
  if (error instanceof TurnfoldError && error.status < 500)
    return { code: error.code, message: error.message, fatal: true };
  return { code: "summarizer_failed", message: messageOf(error) };
}

async function recordFailure(
  { runtime, ref }: SessionReader,
  { id: threadId, work }: ThreadState,
  failure: AttemptFailure,
  spent: Tally | undefined,
): Promise<void> {
  const attempt = work!.task!;
  runtime.observe({
    type: "attempt_failed",
    session: { tenant: ref.tenant, id: ref.id },
    compactionId: runOf(work)?.id ?? attempt.id,
    attempt: attempt.attempt,
    errorMessage: failure.message,
    summarizerUrl: runtime.summarizer?.url,
  });
  const { answer, after } = await execute<"failAttempt">(runtime, ref, {
    type: "failAttempt",
    threadId,
    attempt,
    failure,
    spent,
  });
  if (answer !== "degrade") return;
  // The attempt stays open until its degraded summary is stored, so a worker that dies on that is lost again.
  const { losses = 1 } = failure.lost
    ? await runtime.store.counters.add(
        `losses:${attemptName(ref, attempt)}:${ref.tenant}`,
        { losses: 1 },
        LOSSES_KEPT_MS,
      )
    : {};
  await degradeRun(new SessionReader(runtime, { ref, state: after }), threadId, failure.message, losses - 1);
}
