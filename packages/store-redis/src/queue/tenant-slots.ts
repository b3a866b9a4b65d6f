import type { Job } from "@turnfold/engine";
import type { Client } from "../connection/create-client.ts";
import { runScript } from "../scripts/index.ts";
import { takeTurn } from "./priorities.ts";
import { bullIdOf, type BullQueue, type QueuedJob } from "./queued-job.ts";
import { heartbeatsKey } from "./worker-heartbeats.ts";

/** A parked job is woken by the job that frees a slot. It also wakes after this long, in case that worker died. */
const PARKED_MS = 60_000;
/** Added to a draft's time, so that parked urgent jobs sort first. */
const DRAFT_OFFSET_MS = 1e14;

/** Limits each tenant's running jobs over all workers. A job that finds no slot is parked among the delayed. */
export class TenantSlots {
  readonly #client: Client;
  readonly #queue: BullQueue;

  constructor(client: Client, queue: BullQueue) {
    this.#client = client;
    this.#queue = queue;
  }

  /** Answers false if the job was parked. */
  async claimOrPark(queued: QueuedJob, token: string, limit: number): Promise<boolean> {
    const job = queued.data;
    if (await this.#run("claimSlot", job, token, limit)) return true;
    await queued.moveToDelayed(Date.now() + PARKED_MS, token);
    await this.#client.zadd(
      this.#parkedKey(job),
      job.readyAt + (job.urgent ? 0 : DRAFT_OFFSET_MS),
      bullIdOf(job),
    );
    // The last running job may have ended before this one was parked, and then nothing else would wake it.
    await this.pass(job, token, limit);
    return false;
  }

  /** Gives up the job's slot, and wakes a parked job if there is room. */
  async pass(job: Job, token: string, limit: number): Promise<void> {
    const nextId = await this.#run("passSlot", job, token, limit);
    const next = nextId ? await this.#queue.getJob(String(nextId)) : undefined;
    if (!next) return;
    await next.changePriority({
      priority: await takeTurn(this.#client, this.#queue, next.data, { unlessQueued: false }),
    });
    await next.promote();
  }

  /** Room also comes from other tenants' jobs that end and workers that start, and neither wakes a job of this one. */
  wakeIfRoom(job: Job, limit: number): Promise<void> {
    return this.pass(job, "", limit);
  }

  /** A removed job may have been next for a slot, so another is woken in its place. */
  async forget(job: Job): Promise<void> {
    const [wasParked] = await Promise.all([
      this.#client.zrem(this.#parkedKey(job), bullIdOf(job)),
      this.#client.hdel(this.#slotsKey(job), bullIdOf(job)),
    ]);
    if (!wasParked) await this.wakeIfRoom(job, Number.MAX_SAFE_INTEGER);
  }

  #run(
    script: "claimSlot" | "passSlot",
    job: Job,
    token: string,
    limit: number,
  ): Promise<number | string | null> {
    const queue = this.#queue;
    const keys = [this.#slotsKey(job), this.#parkedKey(job), queue.toKey("active"), heartbeatsKey(queue)];
    const values = [bullIdOf(job), token, limit, queue.toKey(""), job.tenant, Date.now()];
    return runScript(this.#client, script, keys, values);
  }

  #slotsKey(job: Job): string {
    return this.#queue.toKey(`slots:${JSON.stringify(job.tenant)}`);
  }

  #parkedKey(job: Job): string {
    return this.#queue.toKey(`parked:${JSON.stringify(job.tenant)}`);
  }
}
