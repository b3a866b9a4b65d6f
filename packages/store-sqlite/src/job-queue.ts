import {
  type ConsumeOptions,
  type Consumer,
  type Job,
  type JobHandler,
  type JobQueue,
  type QueueStats,
  type SeenJob,
  tallyJobs,
} from "@turnfold/engine";
import { TurnLine } from "./turn-line.ts";

interface Tracked {
  job: Job;
  state: "delayed" | "waiting" | "active";
  readyAt: number;
  timer?: NodeJS.Timeout;
}

interface Runner extends ConsumeOptions {
  handler: JobHandler;
  runs: Map<AbortController, Promise<void>>;
}

/** A longer delay would make `setTimeout` fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Jobs in this process's memory. After a crash, the log's outbox brings them back. */
export class InProcessJobQueue implements JobQueue {
  readonly #jobs = new Map<string, Tracked>();
  readonly #urgent = new TurnLine();
  readonly #drafts = new TurnLine();
  readonly #runners = new Set<Runner>();
  readonly #activeByTenant = new Map<string, number>();

  async enqueue(job: Job, delayMs: number): Promise<void> {
    if (this.#jobs.has(job.jobId)) return;
    const tracked: Tracked = { job, state: "delayed", readyAt: Date.now() + Math.max(0, delayMs) };
    this.#jobs.set(job.jobId, tracked);
    this.#releaseAfter(tracked, delayMs);
  }

  async remove(jobs: readonly Job[]): Promise<void> {
    for (const { jobId } of jobs) {
      const tracked = this.#jobs.get(jobId);
      if (!tracked || tracked.state === "active") continue;
      clearTimeout(tracked.timer);
      this.#lineOf(tracked.job).remove(tracked.job);
      this.#jobs.delete(jobId);
    }
  }

  async consume(handler: JobHandler, options: ConsumeOptions): Promise<Consumer> {
    const runner: Runner = { ...options, handler, runs: new Map() };
    this.#runners.add(runner);
    this.#dispatchSoon();
    return { close: (drainMs) => this.#drain(runner, drainMs) };
  }

  async stats(tenant?: string): Promise<QueueStats> {
    const now = Date.now();
    const jobs = this.#jobs
      .values()
      .filter(({ job }) => tenant === undefined || job.tenant === tenant)
      .map(({ job, state, readyAt }): SeenJob => [job.tenant, state, now - readyAt]);
    return { ...tallyJobs(jobs), workers: this.#runners.size };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#runners].map((runner) => this.#drain(runner, 0)));
    await this.remove([...this.#jobs.values()].map(({ job }) => job));
  }

  #lineOf(job: Job): TurnLine {
    return job.urgent ? this.#urgent : this.#drafts;
  }

  #releaseAfter(tracked: Tracked, delayMs: number): void {
    if (delayMs > 0) {
      const stepMs = Math.min(delayMs, MAX_TIMER_MS);
      tracked.timer = setTimeout(() => this.#releaseAfter(tracked, delayMs - stepMs), stepMs);
      // Only a job that somebody waits for keeps the process alive.
      if (!tracked.job.urgent) tracked.timer.unref();
      return;
    }
    tracked.state = "waiting";
    this.#lineOf(tracked.job).add(tracked.job);
    this.#dispatchSoon();
  }

  /** In a later turn of the event loop, so that whoever enqueued the job gets its answer first. */
  #dispatchSoon(): void {
    setImmediate(() => {
      for (const runner of this.#runners) this.#fill(runner);
    });
  }

  #fill(runner: Runner): void {
    const { runs, concurrency, spareSlots = 0 } = runner;
    const hasRoom = (tenant: string): boolean => {
      const active = this.#activeByTenant.get(tenant) ?? 0;
      return (
        active < runner.tenantConcurrency(tenant) && (runs.size < concurrency || active < spareSlots / 2)
      );
    };
    while (runs.size < concurrency + spareSlots) {
      const job = this.#urgent.take(hasRoom) ?? this.#drafts.take(hasRoom);
      if (!job) return;
      this.#start(runner, job);
    }
  }

  #start(runner: Runner, job: Job): void {
    const controller = new AbortController();
    this.#jobs.get(job.jobId)!.state = "active";
    this.#countActive(job.tenant, 1);
    const finish = (): void => {
      runner.runs.delete(controller);
      this.#jobs.delete(job.jobId);
      this.#countActive(job.tenant, -1);
      this.#dispatchSoon();
    };
    runner.runs.set(controller, Promise.try(runner.handler, job, controller.signal).then(finish, finish));
  }

  #countActive(tenant: string, change: number): void {
    this.#activeByTenant.set(tenant, (this.#activeByTenant.get(tenant) ?? 0) + change);
  }

  async #drain(runner: Runner, drainMs: number): Promise<void> {
    this.#runners.delete(runner);
    const deadline = setTimeout(() => runner.runs.forEach((_, controller) => controller.abort()), drainMs);
    await Promise.all(runner.runs.values());
    clearTimeout(deadline);
  }
}
