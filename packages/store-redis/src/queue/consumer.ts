import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { ConsumeOptions, Consumer, Job, JobHandler } from "@turnfold/engine";
import { DelayedError, WaitingError, Worker } from "bullmq";
import { type Client, RECONNECT_MS } from "../connection/create-client.ts";
import { SILENCE_MS } from "../connection/drop-when-silent.ts";
import type { BullQueue, JobData, QueuedJob } from "./queued-job.ts";
import { TenantSlots } from "./tenant-slots.ts";
import { startHeartbeat } from "./worker-heartbeats.ts";

/** A dead worker's job is delivered again within `lockMs` plus twice `stalledCheckMs`. */
export interface JobTimings {
  lockMs: number;
  stalledCheckMs: number;
}

export const DEFAULT_JOB_TIMINGS: JobTimings = { lockMs: 7000, stalledCheckMs: 1500 };

export interface BullConsumerOptions extends ConsumeOptions, JobTimings {
  /** A client whose commands wait out an outage. The consumer owns it from here on. */
  client: Client;
  queue: BullQueue;
  handler: JobHandler;
  onError(this: void, error: unknown): void;
}

export class BullConsumer implements Consumer {
  readonly #options: BullConsumerOptions;
  readonly #worker: Worker<JobData>;
  readonly #slots: TenantSlots;
  /** Running handlers. */
  readonly #runs = new Map<Promise<void>, { bullId: string; controller: AbortController }>();
  /** Deliveries, which also span the bookkeeping in Redis before and after a handler. */
  readonly #deliveries = new Set<Promise<void>>();
  readonly #stopHeartbeat: () => void;
  #closed: Promise<void> | undefined;

  constructor(options: BullConsumerOptions) {
    const { client, queue } = options;
    this.#options = options;
    this.#slots = new TenantSlots(client, queue);
    this.#worker = new Worker<JobData>(
      queue.name,
      (queued, token) => this.#track(this.#deliver(queued, token!)),
      {
        connection: client,
        prefix: queue.opts.prefix,
        skipVersionCheck: queue.opts.skipVersionCheck,
        concurrency: options.concurrency + (options.spareSlots ?? 0),
        lockDuration: options.lockMs,
        stalledInterval: options.stalledCheckMs,
        // BullMQ need not limit stalls: the session's log counts attempts, and ends a job that keeps killing
        // workers.
        maxStalledCount: Number.MAX_SAFE_INTEGER,
        runRetryDelay: RECONNECT_MS,
      },
    );
    client.on("error", () => {});
    this.#stopHeartbeat = startHeartbeat(client, queue, options.lockMs, options);
    this.#worker.on("error", options.onError);
    this.#worker.on("lockRenewalFailed", (bullIds) => this.#abort((bullId) => bullIds.includes(bullId)));
  }

  async waitUntilReady(): Promise<void> {
    await this.#worker.waitUntilReady();
  }

  close(drainMs: number): Promise<void> {
    return (this.#closed ??= this.#drain(drainMs));
  }

  #track(delivery: Promise<void>): Promise<void> {
    this.#deliveries.add(delivery);
    return delivery.finally(() => this.#deliveries.delete(delivery));
  }

  async #deliver(queued: QueuedJob, token: string): Promise<void> {
    const { readyAt: _, ...job } = queued.data;
    const limit = this.#options.tenantConcurrency(job.tenant);
    if (!(await this.#slots.claimOrPark(queued, token, limit))) throw new DelayedError();
    try {
      // A paused worker still takes the job that it was already waiting for.
      if (this.#closed) {
        await queued.moveToWait(token);
        throw new WaitingError();
      }
      await Promise.all([
        this.#run(queued.id!, job),
        this.#slots.wakeIfRoom(job, limit).catch(this.#options.onError),
      ]);
    } finally {
      await this.#slots.pass(job, token, limit).catch(this.#options.onError);
    }
  }

  async #run(bullId: string, job: Job): Promise<void> {
    // If this job is running here already, that run has lost its lock.
    this.#abort((running) => running === bullId);
    const controller = new AbortController();
    // A job that rejects is dropped. The error is not rethrown, because BullMQ would store its message in Redis.
    const run = Promise.try(this.#options.handler, job, controller.signal).catch(() => {});
    this.#runs.set(run, { bullId, controller });
    await run;
    this.#runs.delete(run);
  }

  #abort(matches: (bullId: string) => boolean): void {
    for (const { bullId, controller } of this.#runs.values()) if (matches(bullId)) controller.abort();
  }

  /** BullMQ's own graceful close would wait forever for a Redis that is away. */
  async #drain(drainMs: number): Promise<void> {
    await this.#worker.pause(true);
    const deadline = setTimeout(() => this.#abort(() => true), drainMs);
    await Promise.all(this.#runs.keys());
    clearTimeout(deadline);
    this.#stopHeartbeat();
    await Promise.race([
      this.#flush().catch(this.#options.onError),
      sleep(SILENCE_MS, undefined, { ref: false }),
    ]);
    await this.#worker.close(true);
    this.#options.client.disconnect();
  }

  /** Replies come in order, so a read that follows BullMQ's commands shows that they are done. */
  async #flush(): Promise<void> {
    do {
      await Promise.allSettled(this.#deliveries);
      await setImmediate();
      await this.#options.client.exists(this.#options.queue.toKey("active"));
      await setImmediate();
    } while (this.#deliveries.size > 0);
  }
}
