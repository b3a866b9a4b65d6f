import { inBackground } from "../in-background.ts";
import type { LoadedSession } from "../log/session-cache.ts";
import type { Runtime } from "../runtime.ts";
import { type DueJob, dueJobs } from "./due-work.ts";

export function enqueue({ store, deps, tracer }: Runtime, { job, dueAt }: DueJob): Promise<void> {
  const traced = tracer ? { ...job, traceparent: tracer.traceparent() } : job;
  return store.queue.enqueue(traced, Math.max(0, Math.ceil(dueAt - deps.now())));
}

/** Brings the queue in line with a write. If this fails, the write's outbox mark lets the sweeper do it. */
export async function dispatchJobs(
  runtime: Runtime,
  before: Pick<LoadedSession, "ref" | "state">,
  after: LoadedSession,
): Promise<void> {
  const [were, are] = [dueJobs(before), dueJobs(after)];
  const waitingIn = (jobs: DueJob[], notIn: DueJob[]): DueJob[] =>
    jobs.filter((due) => !due.running && !notIn.some(({ job }) => job.jobId === due.job.jobId));
  const changes = waitingIn(are, were).map((due) => enqueue(runtime, due));
  const unwanted = waitingIn(were, are).map(({ job }) => job);
  if (unwanted.length > 0) changes.push(runtime.store.queue.remove(unwanted));
  if (changes.length > 0) await inBackground(runtime, "queueing a job", Promise.all(changes));
}
