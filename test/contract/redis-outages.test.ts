import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { consumeByHand } from "./queue-contract.ts";
import { deploy, keysOf, openStore, redisWith } from "./redis-setup.ts";
import { eventually, job, session, times, UNAVAILABLE, write } from "./samples.ts";

const chat = session();

describe.each(["one server", "a cluster"] as const)("an outage of %s", (kind) => {
  it.each(["killed", "frozen"])("rejects every call while it is %s, and recovers", async (how) => {
    const { url, nodes } = await deploy(kind);
    const store = await openStore(url);
    const { log, queue, counters, keys } = store;
    let wakes = 0;
    await log.append(chat, write(0, ["before"]));
    await log.watch(chat, () => wakes++);
    const { ids } = await consumeByHand(queue, 5);

    for (const node of nodes) await (how === "killed" ? node.kill() : node.freeze());
    const calls = await Promise.allSettled([
      log.append(session("other"), write(0, ["during"])),
      log.read(chat, 0, 10),
      log.list("acme", 10),
      log.claimDue(1, 2, 10),
      log.watch(chat, () => {}),
      queue.enqueue(job("during"), 0),
      queue.stats(),
      counters.add("usage", { calls: 1 }),
      keys.isEmpty(),
      store.check(),
    ]);
    expect(calls).toMatchObject(calls.map(() => ({ status: "rejected", reason: UNAVAILABLE })));

    for (const node of nodes) await (how === "killed" ? node.restart() : node.thaw());
    await eventually(() => wakes).toBeGreaterThan(0);
    await eventually(() => store.check()).toEqual({ warnings: [] });
    await eventually(() => log.read(chat, 0, 10)).toMatchObject({ events: ["before"] });
    const wakesBefore = wakes;
    await eventually(() => log.append(chat, write(1, ["after"]))).toBe(true);
    await eventually(() => wakes).toBeGreaterThan(wakesBefore);
    await eventually(() => queue.enqueue(job("after"), 0)).toBeUndefined();
    await eventually(ids).toContain("after");
  });

  it("never reports a stored append as a conflict when its reply is lost", async () => {
    const { url, nodes } = await deploy(kind);
    const store = await openStore(url);
    const { log } = store;
    // The other nodes of a cluster stay up, so that the client could go on through them.
    const node = nodes[0]!;
    const cutter = new Redis(node.url);
    onTestFinished(() => cutter.disconnect());

    // A server that wakes to both commands stores the append, and cuts the connection before it has replied.
    for (let outcome: unknown = true; outcome === true;) {
      const own = session(crypto.randomUUID());
      await Promise.all([log.read(own, 0, 0), cutter.ping()]);
      node.freeze();
      await sleep(20);
      const appending = log.append(own, write(0, ["event"])).catch((error: unknown) => error);
      await sleep(20);
      const cut = cutter.call("CLIENT", "KILL", "TYPE", "normal");
      node.thaw();
      [outcome] = await Promise.all([appending, cut]);
      expect(outcome).not.toBe(false);
      await eventually(() => store.check()).toEqual({ warnings: [] });
      // If the cut came first, nothing was stored, and this has to be tried again.
      if (!(await log.read(own, 0, 0))) outcome = true;
      else if (outcome !== true) expect(outcome).toMatchObject(UNAVAILABLE);
    }
  });
});

it("spreads sessions over a cluster, and serves the rest while one node is away", async () => {
  const { url, nodes } = await deploy("a cluster");
  const store = await openStore(url);
  const sessions = times(300, (i) => session(`{same-tag}${i}`));
  await Promise.all(sessions.map((each) => store.log.append(each, write(0, ["a"]))));
  const counts = await Promise.all(
    nodes.map(async (node) => (await keysOf(node)).filter((key) => key.includes(":log:")).length),
  );
  expect(Math.min(...counts)).toBeGreaterThan(80);

  const readable = async () =>
    (await Promise.allSettled(sessions.map((each) => store.log.read(each, 0, 1)))).filter(
      ({ status }) => status === "fulfilled",
    ).length;
  await nodes[0]!.kill();
  await eventually(readable).toBe(300 - counts[0]!);
  await expect(store.check()).rejects.toMatchObject(UNAVAILABLE);
  await nodes[0]!.restart();
  await eventually(readable).toBe(300);
});

it("does not take a pause of its own process for an outage", async () => {
  const { log } = await openStore((await redisWith()).url);
  const reading = log.read(chat, 0, 1);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3500);
  await expect(reading).resolves.toBeUndefined();
});

it("closes while Redis is away", async () => {
  const redis = await redisWith();
  const store = await openStore(redis.url);
  const { ids, aborted } = await consumeByHand(store.queue);
  await store.queue.enqueue(job("1"), 0);
  await eventually(ids).toEqual(["1"]);
  await redis.kill();
  await store.close();
  expect(aborted).toEqual(["1"]);
});
