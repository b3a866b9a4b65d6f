import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job, JobQueue } from "@turnfold/engine";
import { expect, it } from "vitest";
import type { TestStores } from "../support/stores.ts";
import { eventually, job, times } from "./samples.ts";

/** Consumes jobs, each of which runs until the test finishes it or its signal fires. */
export async function consumeByHand(
  queue: JobQueue,
  concurrency = 1,
  limits: Record<string, number> = {},
  spareSlots = 0,
) {
  const started: Job[] = [];
  const aborted: string[] = [];
  const finishers = new Map<string, () => void>();
  const consumer = await queue.consume(
    (delivered, signal) =>
      new Promise((finish) => {
        started.push(delivered);
        finishers.set(delivered.jobId, finish);
        void once(signal, "abort").then(() => finish(void aborted.push(delivered.jobId)));
      }),
    { concurrency, spareSlots, tenantConcurrency: (tenant) => limits[tenant] ?? 1000 },
  );
  const finish = (jobId: string) => finishers.get(jobId)!();
  return {
    consumer,
    started,
    aborted,
    finish,
    ids: () => started.map(({ jobId }) => jobId),
    /** Finishes the newest job, and answers the one that starts in its place. */
    step: async (): Promise<Job> => {
      const count = started.length;
      finish(started.at(-1)!.jobId);
      await eventually(() => started.length).toBe(count + 1);
      return started.at(-1)!;
    },
  };
}

export const EMPTY = { waiting: 0, active: 0, delayed: 0, stalled: 0 };

export function queueContract(stores: TestStores) {
  async function orderOf(jobs: Job[]): Promise<string[]> {
    const { queue } = await stores.open();
    for (const each of jobs) await queue.enqueue(each, 0);
    const order: string[] = [];
    await queue.consume(async ({ jobId }) => void order.push(jobId), {
      concurrency: 1,
      tenantConcurrency: () => 9,
    });
    await eventually(() => order.length).toBe(jobs.length);
    return order;
  }

  it("ignores an id while it is waiting or running, and frees it afterwards", async () => {
    const { queue } = await stores.open();
    await Promise.all([queue.enqueue(job("1"), 0), queue.enqueue(job("1"), 0)]);
    const { started, finish } = await consumeByHand(queue, 5);
    await eventually(() => started).toEqual([job("1")]);
    await queue.enqueue(job("1"), 0);
    expect(await queue.stats()).toMatchObject({ ...EMPTY, active: 1 });
    finish("1");
    await eventually(() => queue.stats()).toMatchObject(EMPTY);
    await queue.enqueue(job("1"), 0);
    await eventually(() => started.length).toBe(2);
  });

  it("drops a job whose handler rejects", async () => {
    const { queue } = await stores.open();
    let runs = 0;
    await queue.consume(() => Promise.reject(new Error(`run ${++runs}`)), {
      concurrency: 1,
      tenantConcurrency: () => 1,
    });
    for (const expected of [1, 2]) {
      await queue.enqueue(job("meta"), 0);
      await eventually(() => queue.stats()).toMatchObject(EMPTY);
      expect(runs).toBe(expected);
    }
  });

  it("holds a delayed job back until its time", async () => {
    const { queue } = await stores.open();
    const { ids } = await consumeByHand(queue, 5);
    await queue.enqueue(job("next-year"), 365 * 86_400_000);
    await queue.enqueue(job("next-year"), 0);
    await queue.enqueue(job("soon"), 50.5);
    await eventually(ids).toEqual(["soon"]);
    expect(await queue.stats()).toMatchObject({ waiting: 0, active: 1, delayed: 1 });
  });

  it("removes waiting and delayed jobs, and leaves running ones", async () => {
    const { queue } = await stores.open();
    const { ids, step } = await consumeByHand(queue);
    await queue.enqueue(job("running"), 0);
    await eventually(ids).toEqual(["running"]);
    await queue.enqueue(job("waiting"), 0);
    await queue.enqueue(job("delayed"), 60_000);
    await queue.enqueue(job("kept"), 0);
    await queue.remove(["running", "waiting", "delayed", "unknown"].map((id) => job(id)));
    expect(await queue.stats()).toMatchObject({ waiting: 1, active: 1, delayed: 0 });
    expect((await step()).jobId).toBe("kept");
  });

  it("runs urgent jobs before drafts", async () => {
    const drafts = times(3, (i) => job(`draft-${i}`));
    const urgent = times(3, (i) => job(`urgent-${i}`, { urgent: true }));
    expect(await orderOf([...drafts, ...urgent])).toEqual([...urgent, ...drafts].map(({ jobId }) => jobId));
  });

  it("gives tenants one turn each in a round", async () => {
    const jobs = ["a", "b", "c"].flatMap((tenant) => times(3, (i) => job(`${tenant}${i}`, { tenant })));
    expect(await orderOf(jobs)).toEqual(["a0", "b0", "c0", "a1", "b1", "c1", "a2", "b2", "c2"]);
  });

  it.each([false, true])(
    "starts another tenant's job next, behind 1,000 of one (urgent: %s)",
    async (urgent) => {
      const { queue } = await stores.open();
      await Promise.all(times(1000, (i) => queue.enqueue(job(`flood-${i}`, { urgent }), 0)));
      const { started, step } = await consumeByHand(queue);
      await eventually(() => started.length).toBe(1);
      for (let i = 0; i < 5; i++) await step();
      await Promise.all(times(3, (i) => queue.enqueue(job(`late-${i}`, { tenant: "late", urgent }), 0)));
      const tenants: string[] = [];
      for (let i = 0; i < 6; i++) tenants.push((await step()).tenant);
      expect(tenants[0]).toBe("late");
      expect(tenants.filter((tenant) => tenant === "late")).toHaveLength(3);
      expect(tenants.slice(0, 3)).toContain("acme");
    },
  );

  it("limits a tenant's running jobs over all consumers, and lets other tenants past", async () => {
    const { queue } = await stores.open();
    const [first, second] = [
      await consumeByHand(queue, 4, { acme: 2 }),
      await consumeByHand(queue, 4, { acme: 2 }),
    ];
    await Promise.all(times(20, (i) => queue.enqueue(job(`capped-${i}`), 0)));
    await queue.enqueue(job("free", { tenant: "other" }), 0);
    await eventually(() => queue.stats("acme")).toMatchObject({ waiting: 18, active: 2, delayed: 0 });
    await eventually(() => [...first.ids(), ...second.ids()]).toContain("free");
    expect(first.started.length + second.started.length).toBe(3);
  });

  it("keeps spare slots for tenants that run few jobs, and lets them grow into slots that come free", async () => {
    const { queue } = await stores.open();
    const { started, finish } = await consumeByHand(queue, 8, {}, 4);
    const startedBy = (name: string) => started.filter(({ tenant }) => tenant === name);
    for (const [tenant, expected] of [
      ["first", 8],
      ["second", 2],
      ["third", 2],
    ] as const) {
      await Promise.all(times(12, (i) => queue.enqueue(job(`${tenant}-${i}`, { tenant }), 0)));
      await eventually(() => startedBy(tenant).length).toBe(expected);
    }
    expect(await queue.stats()).toMatchObject({ active: 12, waiting: 24 });

    await queue.remove(
      ["first", "third"].flatMap((tenant) => times(12, (i) => job(`${tenant}-${i}`, { tenant }))),
    );
    for (const { jobId } of [...startedBy("first"), ...startedBy("third")]) finish(jobId);
    await eventually(
      async () => (await queue.stats("first")).active + (await queue.stats("third")).active,
    ).toBe(0);
    finish(startedBy("second")[0]!.jobId);
    await eventually(() => queue.stats("second")).toMatchObject({ active: 8, waiting: 3 });
  });

  it("gives one tenant the usual slots of all consumers", async () => {
    const { queue } = await stores.open();
    const consumers = [await consumeByHand(queue, 2, {}, 1), await consumeByHand(queue, 2, {}, 1)];
    const started = () => consumers.flatMap(({ ids }) => ids());
    await Promise.all(times(10, (i) => queue.enqueue(job(String(i)), 0)));
    await eventually(() => started().length).toBe(4);
    await queue.enqueue(job("late", { tenant: "other" }), 0);
    await eventually(started).toContain("late");
    expect(started()).toHaveLength(5);
  });

  it("keeps a limited tenant's slots in use until its jobs are done", async () => {
    const { queue } = await stores.open();
    const seen = { running: 0, most: 0, done: 0 };
    const handler = async () => {
      seen.most = Math.max(seen.most, ++seen.running);
      await sleep(20);
      seen.running--;
      seen.done++;
    };
    for (let i = 0; i < 3; i++) await queue.consume(handler, { concurrency: 4, tenantConcurrency: () => 3 });
    await Promise.all(times(60, (i) => queue.enqueue(job(String(i)), 0)));
    await eventually(() => seen).toEqual({ running: 0, most: 3, done: 60 });
  });

  it("gives a limited tenant's free slot to its urgent job", async () => {
    const { queue } = await stores.open();
    const { ids, step } = await consumeByHand(queue, 4, { acme: 1 });
    await queue.enqueue(job("running"), 0);
    await eventually(ids).toEqual(["running"]);
    await queue.enqueue(job("draft"), 0);
    await queue.enqueue(job("urgent", { urgent: true }), 0);
    // The counts are the same before and after a worker has found the two jobs and set them aside. The order holds
    // only after, and the port has no way to show that moment.
    await sleep(500);
    await eventually(() => queue.stats()).toMatchObject({ waiting: 2, active: 1 });
    expect([(await step()).jobId, (await step()).jobId]).toEqual(["urgent", "draft"]);
  });

  it("counts jobs and workers, for all tenants or one", async () => {
    const { queue } = await stores.open();
    expect(await queue.stats()).toEqual({ ...EMPTY, oldestWaitingMs: 0, workers: 0, byTenant: new Map() });
    await queue.enqueue(job("a"), 0);
    await queue.enqueue(job("b", { tenant: "other" }), 60_000);
    await eventually(async () => (await queue.stats()).oldestWaitingMs).toBeGreaterThan(30);
    expect(await queue.stats()).toMatchObject({ waiting: 1, delayed: 1 });
    expect(Object.fromEntries((await queue.stats()).byTenant)).toMatchObject({
      acme: { waiting: 1, delayed: 0 },
      other: { waiting: 0, delayed: 1 },
    });
    expect(await queue.stats("other")).toMatchObject({ waiting: 0, delayed: 1, oldestWaitingMs: 0 });
    await consumeByHand(queue);
    const jobs = { ...EMPTY, active: 1, oldestWaitingMs: 0 };
    await eventually(() => queue.stats("acme")).toEqual({
      ...jobs,
      workers: 1,
      byTenant: new Map([["acme", jobs]]),
    });
  });

  it("lets running jobs finish on close, and leaves new ones to others", async () => {
    const { queue } = await stores.open();
    const { consumer, ids, aborted, finish } = await consumeByHand(queue, 5);
    await queue.enqueue(job("running"), 0);
    await eventually(ids).toEqual(["running"]);
    const closed = consumer.close(60_000);
    await queue.enqueue(job("new"), 0);
    expect(await Promise.race([closed, sleep(100, "still draining")])).toBe("still draining");
    finish("running");
    await closed;
    expect({ ids: ids(), aborted }).toEqual({ ids: ["running"], aborted: [] });
    expect(await queue.stats()).toMatchObject({ ...EMPTY, waiting: 1 });
    await eventually((await consumeByHand(queue)).ids).toEqual(["new"]);
  });

  it("fires the signals when a drain runs out of time", async () => {
    const { queue } = await stores.open();
    const { consumer, ids, aborted } = await consumeByHand(queue);
    await queue.enqueue(job("slow"), 0);
    await eventually(ids).toEqual(["slow"]);
    await consumer.close(10);
    expect(aborted).toEqual(["slow"]);
  });
}
