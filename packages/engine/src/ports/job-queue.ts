import type { SessionRef } from "./session-log.ts";

/** A job carries ids only. What there is to do is read from the session's log. */
export interface Job extends SessionRef {
  /** Unique across sessions, and made of letters, digits and dashes. */
  jobId: string;
  kind: "summary" | "notify";
  /** Somebody waits for it, so it runs before drafts. */
  urgent: boolean;
  /** Of the request or the job that queued it, while tracing is on. */
  traceparent?: string;
}

/** The signal fires when the job's lock is lost, or when a drain runs out of time. */
export type JobHandler = (job: Job, signal: AbortSignal) => Promise<void>;

export interface ConsumeOptions {
  concurrency: number;
  /**
   * Further slots, for when the usual ones of all consumers are taken. A tenant gets one only while it runs fewer
   * jobs than half their number, so one whose jobs hang cannot shut the others out.
   */
  spareSlots?: number;
  /** How many of a tenant's jobs may run at once, over all consumers. The others wait their turn. */
  tenantConcurrency(tenant: string): number;
}

export interface Consumer {
  /** Takes no more jobs, waits up to `drainMs` for the running ones, then fires their signals and waits. */
  close(drainMs: number): Promise<void>;
}

export interface JobCounts {
  waiting: number;
  active: number;
  delayed: number;
  /** Their consumer died, and they have yet to be delivered again. They are not among the active. */
  stalled: number;
  oldestWaitingMs: number;
}

export interface QueueStats extends JobCounts {
  workers: number;
  /** Only tenants that have a job. */
  byTenant: Map<string, JobCounts>;
}

/**
 * Delivers jobs at least once, with tenants taking turns. A job whose consumer dies is delivered again. One
 * whose handler rejects is dropped: the log's outbox brings it back.
 */
export interface JobQueue {
  /** Does nothing while a job with that `jobId` is waiting, delayed or running. Afterwards the id is free. */
  enqueue(job: Job, delayMs: number): Promise<void>;
  /** Removes those that are waiting or delayed. */
  remove(jobs: readonly Job[]): Promise<void>;
  consume(handler: JobHandler, options: ConsumeOptions): Promise<Consumer>;
  /** With a tenant, the job counts are that tenant's. */
  stats(tenant?: string): Promise<QueueStats>;
}
