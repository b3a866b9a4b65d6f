import type { SessionState, Task } from "@turnfold/core";
import type { LoadedSession } from "../log/session-cache.ts";
import type { Job } from "../ports/job-queue.ts";
import type { SessionRef } from "../ports/session-log.ts";

/** How long a job gets to arrive by the queue before the sweeper looks after it. */
export const SWEEP_GRACE_MS = 3000;
/** An import that has written nothing for this long has lost its process. */
const ABANDONED_IMPORT_MS = 120_000;

export interface DueJob {
  job: Job;
  dueAt: number;
  running: boolean;
}

export const attemptName = (ref: SessionRef, task: Pick<Task, "id" | "attempt">): string =>
  `${ref.incarnation}-${task.id}-${task.attempt}-`;

/** The jobs that a session's log calls for. This is the outbox: the queue only speeds them up. */
export function dueJobs({ ref, state }: Pick<LoadedSession, "ref" | "state">): DueJob[] {
  const { threads, notices } = state;
  const jobs: DueJob[] = [];
  for (const { work } of threads) {
    const task = work?.task;
    if (!task) continue;
    // An adopted draft gets a new id, so that it moves ahead in the queue.
    const urgent = work.kind !== "draft";
    const jobId = attemptName(ref, task) + (urgent ? "urgent" : "draft");
    jobs.push({
      job: { ...ref, jobId, kind: "summary", urgent },
      dueAt: task.dueAt,
      running: task.deadline !== undefined,
    });
  }
  if (notices.positions.length > 0) {
    const jobId = `${ref.incarnation}-${notices.positions[0]}-${notices.attempt}-notify`;
    jobs.push({
      job: { ...ref, jobId, kind: "notify", urgent: false },
      dueAt: notices.dueAt,
      running: false,
    });
  }
  return jobs;
}

/** A time to live runs from the session's last write. */
export function expiresAt({ importing, config, updatedAt }: SessionState): number {
  return updatedAt + (importing ? ABANDONED_IMPORT_MS : (config.ttlSeconds ?? Infinity) * 1000);
}

export function nextDueAt(session: LoadedSession): number | null {
  const dueAt = Math.min(
    expiresAt(session.state),
    ...dueJobs(session).map((due) => due.dueAt + SWEEP_GRACE_MS),
  );
  return dueAt === Infinity ? null : Math.ceil(dueAt);
}
