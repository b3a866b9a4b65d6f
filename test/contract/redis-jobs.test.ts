import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { consumeByHand, EMPTY } from "./queue-contract.ts";
import { keysOf, openStore, redisWith } from "./redis-setup.ts";
import { eventually, job, session, times, write } from "./samples.ts";

const jobTimings = { lockMs: 1500, stalledCheckMs: 200 };

/** A job held by another process, with a second of that tenant's parked behind it by this one. */
async function holdJobElsewhere() {
  const redis = await redisWith({ durable: false });
  const { queue } = await openStore(redis.url, { jobTimings });
  const holder = fork(new URL("hold-jobs.ts", import.meta.url), [redis.url, JSON.stringify(jobTimings)], {
    execArgv: [],
  });
  onTestFinished(() => void holder.kill("SIGKILL"));
  await queue.enqueue(job("held"), 0);
  await once(holder, "message");
  const local = await consumeByHand(queue, 4, { acme: 1 });
  await queue.enqueue(job("parked"), 0);
  await eventually(() => keysOf(redis)).toContainEqual(expect.stringContaining(":parked:"));
  return { redis, holder, local };
}

it("delivers a killed worker's job again, and gets its slot back", async () => {
  const { holder, local } = await holdJobElsewhere();
  holder.kill("SIGKILL");
  await eventually(local.ids).toEqual(["held"]);
  expect((await local.step()).jobId).toBe("parked");
});

it("fires the signal of a worker that lost its lock while frozen", async () => {
  const { holder, local } = await holdJobElsewhere();
  holder.kill("SIGSTOP");
  await eventually(local.ids).toEqual(["held"]);
  holder.kill("SIGCONT");
  expect((await once(holder, "message"))[0]).toBe("aborted");
  expect(local.aborted).toEqual([]);
});

it.each(["up", "away"])("leaves nothing open after a close while Redis is %s", async (state) => {
  const { redis, holder } = await holdJobElsewhere();
  if (state === "away") await redis.kill();
  holder.disconnect();
  expect((await once(holder, "exit"))[0]).toBe(0);
});

it("picks up a job that is over its tenant's limit only to park it and to run it", async () => {
  const redis = await redisWith({ durable: false });
  const { queue, bullQueues } = await openStore(redis.url);
  const { started, step } = await consumeByHand(queue, 4, { acme: 1 });
  await Promise.all(times(20, (i) => queue.enqueue(job(String(i)), 0)));
  await eventually(() => bullQueues[0]!.getDelayedCount()).toBe(19);
  while (started.length < 10) await step();
  const parked = await bullQueues[0]!.getDelayed();
  expect(parked.map(({ attemptsStarted }) => attemptsStarted)).toEqual(times(10, () => 1));
});

it("leaves no key of a deleted session, nor of its finished or removed jobs", async () => {
  const redis = await redisWith({ durable: false });
  const { log, queue } = await openStore(redis.url);
  const chat = session("private-id");
  await log.append(chat, write(0, ["a"], { index: [["key", 1]], snapshot: "snapshot", dueAt: 1 }));
  for (let version = 1; version < 30; version++) await log.append(chat, write(version, ["b"], { dueAt: 1 }));
  await eventually(() => keysOf(redis)).toContainEqual(expect.stringContaining(":packed:"));
  const jobs = ["running", "parked", "delayed"].map((id) => job(id, chat));
  const { ids, finish } = await consumeByHand(queue, 4, { acme: 1 });
  for (const each of jobs) await queue.enqueue(each, each.jobId === "delayed" ? 60_000 : 0);
  await eventually(() => keysOf(redis)).toContainEqual(expect.stringContaining(":parked:"));

  await log.delete(chat);
  await queue.remove(jobs);
  finish("running");
  await eventually(() => queue.stats()).toMatchObject(EMPTY);
  expect(ids()).toEqual(["running"]);
  const sharedByAll =
    /:(format|tenants|heartbeats|meta|id|pc|events|marker|stalled|stalled-check|(rounds|restarted):drafts)$/;
  expect((await keysOf(redis)).filter((key) => !sharedByAll.test(key))).toEqual([]);
  expect(
    JSON.stringify(await redis.command("XRANGE", "turnfold:{queue}:jobs:events", "-", "+")),
  ).not.toContain("private-id");
});

it("serves any number of watchers from one connection", async () => {
  const redis = await redisWith({ durable: false });
  const { log } = await openStore(redis.url);
  const stops = await Promise.all(times(200, (i) => log.watch(session(String(i)), () => {})));
  expect(String(await redis.command("CLIENT", "LIST", "TYPE", "pubsub")).match(/ sub=\d+/g)).toEqual([
    " sub=200",
  ]);
  for (const stop of stops) stop();
  await eventually(() => redis.command("PUBSUB", "CHANNELS")).toEqual([]);
});

it("counts a long queue in several scripts", async () => {
  const redis = await redisWith({ durable: false });
  const { queue } = await openStore(redis.url);
  await Promise.all(
    times(600, (i) => queue.enqueue(job(String(i), { tenant: i % 3 ? "acme" : "other" }), 0)),
  );
  await redis.command("CONFIG", "RESETSTAT");
  expect(await queue.stats("acme")).toMatchObject({ ...EMPTY, waiting: 400 });
  const scripts = String(await redis.command("INFO", "commandstats")).matchAll(
    /cmdstat_eval\w*:calls=(\d+)/g,
  );
  expect(scripts.reduce((sum, [, calls]) => sum + Number(calls), 0)).toBe(3);
});
