import type { ConsumeOptions, Consumer, Job, JobHandler, JobQueue, QueueStats } from "@turnfold/engine";
import { Queue } from "bullmq";
import type { Connection } from "../connection/connection.ts";
import { unlessForbidden } from "../connection/unless-forbidden.ts";
import { BullConsumer, type JobTimings } from "./consumer.ts";
import { countJobs } from "./count-jobs.ts";
import { frontPriority, takeTurn } from "./priorities.ts";
import { bullIdOf, type BullQueue, type JobData } from "./queued-job.ts";
import { TenantSlots } from "./tenant-slots.ts";
import { countHeartbeats } from "./worker-heartbeats.ts";

export interface BullJobQueueOptions extends JobTimings {
  prefix: string;
  onError(this: void, error: unknown): void;
}

export class BullJobQueue implements JobQueue {
  readonly bull: BullQueue;
  readonly #connection: Connection;
  readonly #options: BullJobQueueOptions;
  readonly #consumers: Consumer[] = [];

  constructor(connection: Connection, options: BullJobQueueOptions) {
    this.#connection = connection;
    this.#options = options;
    this.bull = new Queue<JobData>("jobs", {
      connection: connection.client,
      prefix: options.prefix,
      skipVersionCheck: !connection.traits.allowsInfo,
      // BullMQ ignores a job whose id it still holds, even as finished.
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      // Nothing reads BullMQ's event stream, which would keep 10,000 job ids.
      streams: { events: { maxLen: 1 } },
    });
    // These are the shared client's errors, which callers see as rejections.
    this.bull.on("error", () => {});
  }

  enqueue(job: Job, delayMs: number): Promise<void> {
    return this.#connection.run(async (client) => {
      const delay = Math.max(0, Math.ceil(delayMs));
      const priority =
        delay > 0 ? frontPriority(job) : await takeTurn(client, this.bull, job, { unlessQueued: true });
      if (priority === undefined) return;
      const { tenant, id, incarnation, jobId, kind, urgent, traceparent } = job;
      const data = { readyAt: Date.now() + delay, tenant, id, incarnation, jobId, kind, urgent, traceparent };
      await this.bull.add(tenant, data, { jobId: bullIdOf(job), priority, delay });
    });
  }

  async remove(jobs: readonly Job[]): Promise<void> {
    await this.#connection.run((client) => {
      const slots = new TenantSlots(client, this.bull);
      return Promise.all(
        jobs.map(async (job) => {
          // BullMQ answers 0 for a job that is running. If no other job can be woken, it wakes by itself later.
          if (await this.bull.remove(bullIdOf(job))) await slots.forget(job).catch(this.#options.onError);
        }),
      );
    });
  }

  async consume(handler: JobHandler, options: ConsumeOptions): Promise<Consumer> {
    const client = this.#connection.openPatientClient();
    const consumer = new BullConsumer({ ...this.#options, ...options, client, queue: this.bull, handler });
    this.#consumers.push(consumer);
    await consumer.waitUntilReady();
    return consumer;
  }

  stats(tenant?: string): Promise<QueueStats> {
    return this.#connection.run(async (client) => {
      const [counts, workers] = await Promise.all([
        countJobs(client, this.bull, tenant),
        unlessForbidden(this.bull.getWorkersCount()).then(
          (count) => count ?? countHeartbeats(client, this.bull),
        ),
      ]);
      return { ...counts, workers };
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#consumers.map((consumer) => consumer.close(0)));
    await this.bull.close();
  }
}
