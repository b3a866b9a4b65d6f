import type { JobCounts, QueueStats } from "../ports/job-queue.ts";

export const NO_JOBS: Readonly<JobCounts> = {
  waiting: 0,
  active: 0,
  delayed: 0,
  stalled: 0,
  oldestWaitingMs: 0,
};

export type SeenJob = [tenant: string, state: Exclude<keyof JobCounts, "oldestWaitingMs">, waitedMs: number];

/** For a queue's `stats`. */
export function tallyJobs(jobs: Iterable<SeenJob>): Omit<QueueStats, "workers"> {
  const totals = { ...NO_JOBS };
  const byTenant = new Map<string, JobCounts>();
  for (const [tenant, state, waitedMs] of jobs) {
    if (!byTenant.has(tenant)) byTenant.set(tenant, { ...NO_JOBS });
    for (const counts of [totals, byTenant.get(tenant)!]) {
      counts[state]++;
      if (state === "waiting") counts.oldestWaitingMs = Math.max(counts.oldestWaitingMs, waitedMs);
    }
  }
  return { ...totals, byTenant };
}
