import { setTimeout } from "node:timers/promises";
import {
  type AttemptFailure,
  type AttemptId,
  evolve,
  failAttempt,
  isCurrentAttempt,
  type SessionState,
  startAttempt,
} from "@turnfold/core";
import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { SummarizerError } from "@turnfold/summarizer";
import { followLog } from "../log/follow-log.ts";
import { SessionReader } from "../log/session-reader.ts";
import { transact } from "../log/transact.ts";
import type { Job } from "../ports/job-queue.ts";
import { degrade } from "../summaries/degrade.ts";
import type { Attempt } from "./attempt.ts";
import { runCompactionAttempt } from "./compaction-attempt.ts";
import { attemptName } from "./due-work.ts";
import { isLeased, renewLease, whileLeased } from "./lease.ts";
import { runNavigationAttempt } from "./navigation-attempt.ts";

const WATCH_POLL_MS = 500;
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
  const {
    runtime,
    ref,
    state: { task },
  } = found;
  const name = task && attemptName(ref, task);
  if (!task || !name || !job.jobId.startsWith(name)) return;
  if (task.deadline !== undefined) {
    if (task.deadline < runtime.world.now() || !(await isLeased(runtime, name)))
      await recordFailure(found, task, WORKER_LOST);
    return;
  }

  await renewLease(runtime, name);
  const state = await transact(runtime, ref, ({ decision }) =>
    startAttempt(decision, task) ? decision.state : undefined,
  );
  if (!state) return;
  await whileLeased(runtime, name, () =>
    runAttempt(new SessionReader(runtime, { ref, state }), workerSignal),
  );
}

async function runAttempt(reader: SessionReader, workerSignal: AbortSignal): Promise<void> {
  const { runtime, state } = reader;
  const task = state.task!;
  const finished = new AbortController();
  const timeLimitMs = Math.max(1, Math.ceil(task.deadline! - runtime.world.now()));
  const timeout = AbortSignal.timeout(timeLimitMs);
  const signal = AbortSignal.any([finished.signal, timeout, workerSignal]);
  const watching = untilUnwanted(reader, task, signal).then(() => finished.abort());

  const attempt: Attempt = {
    reader,
    task,
    signal,
    timeout,
    operationId: state.run?.id ?? state.navigation?.id ?? task.id,
  };
  try {
    await (state.navigation ? runNavigationAttempt(attempt) : runCompactionAttempt(attempt));
  } catch (error) {
    if (timeout.aborted)
      await recordFailure(reader, task, {
        code: "summarizer_failed",
        message: "The attempt ran past retry.attemptTimeoutMs",
      });
    else if (workerSignal.aborted) await recordFailure(reader, task, WORKER_LOST);
    else if (!finished.signal.aborted) await recordFailure(reader, task, failureOf(error));
  } finally {
    finished.abort();
    await watching;
  }
}

/** Resolves when the log no longer wants this attempt's result, which is how an abort reaches any process. */
async function untilUnwanted(
  { runtime, ref, state: initial }: SessionReader,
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
        if (!isCurrentAttempt(state, attempt) && state.overtakenTaskId !== attempt.id) return;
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
  { runtime, ref, state }: SessionReader,
  task: AttemptId,
  failure: AttemptFailure,
): Promise<void> {
  const session = { tenant: ref.tenant, id: ref.id };
  runtime.observe({
    type: "attempt_failed",
    session,
    compactionId: state.run?.id ?? task.id,
    attempt: task.attempt,
    errorMessage: failure.message,
  });
  await transact(runtime, ref, async (transaction) => {
    if (failAttempt(transaction.decision, task, failure) === "degrade")
      await degrade(transaction, failure.message);
    await transaction.settle();
  });
}
