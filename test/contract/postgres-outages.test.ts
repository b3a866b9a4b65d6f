import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import type { TurnfoldError } from "@turnfold/protocol";
import { withRedisQueue } from "@turnfold/store-redis";
import { Client } from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { isFullRun } from "../support/full-run.ts";
import { POSTGRES_PASSWORD, runSql, startPgBouncer } from "../support/postgres.ts";
import { openStorage, usePostgres } from "./postgres-setup.ts";
import { redisWith } from "./redis-setup.ts";
import { eventually, session, times, UNAVAILABLE, write } from "./samples.ts";

const postgres = usePostgres();
const chat = session();
const large = "long ".repeat(400_000);

async function pooled(url: string) {
  const pooler = await startPgBouncer(postgres());
  onTestFinished(() => pooler.stop());
  return pooler.urlOf(url);
}

describe.each(isFullRun ? ["directly", "through PgBouncer"] : ["directly"])("reached %s", (way) => {
  const reach = async (url: string) => (way === "directly" ? url : pooled(url));

  it.each(["killed", "frozen"])("rejects every call while it is %s, and recovers", async (how) => {
    const store = await openStorage(await reach(await postgres().createDatabase()));
    const { log, counters, keys } = store;
    let wakes = 0;
    await log.append(chat, write(0, ["before"]));
    await log.watch(chat, () => wakes++);

    await (how === "killed" ? postgres().kill() : postgres().freeze());
    // If each ten of these waited out a silence of their own, the test would run out of time.
    const calls = await Promise.allSettled([
      log.append(session("other"), write(0, ["during"])),
      ...times(50, (i) => log.append(session(`large ${i}`), write(0, [large]))),
      log.list("acme", 10),
      log.claimDue(1, 2, 10),
      log.watch(chat, () => {}),
      counters.add("usage", { calls: 1 }),
      keys.isEmpty(),
      store.check(),
      store.assertWritable(),
      ...times(300, () => log.read(chat, 0, 10)),
    ]);
    await (how === "killed" ? postgres().restart() : postgres().thaw());
    expect(calls).toMatchObject(calls.map(() => ({ status: "rejected", reason: UNAVAILABLE })));
    for (const { reason } of calls as Array<{ reason: TurnfoldError }>) {
      expect(reason.message).toMatch(/^PostgreSQL is unavailable(?: \(\w{5}\))?$/);
      expect(reason.operatorMessage).toContain("127.0.0.1:");
      expect(reason.operatorMessage).not.toContain(POSTGRES_PASSWORD);
    }

    await eventually(() => log.read(chat, 0, 10)).toMatchObject({ events: ["before"] });
    await eventually(() => wakes).toBeGreaterThan(0);
    const wakesBefore = wakes;
    await eventually(() => log.append(chat, write(1, ["after"]))).toBe(true);
    await eventually(() => wakes).toBeGreaterThan(wakesBefore);
  });

  it("stores no write that was decided on a cache from before a restart", async () => {
    const url = await reach(await postgres().createDatabase());
    const store = await openStorage(url);
    let reconnections = 0;
    store.onReconnect!(() => reconnections++);
    await store.log.append(chat, write(0, ["a"]));
    await postgres().restart();
    await eventually(() => runSql(url, "SELECT")).toHaveLength(1);

    expect(await store.log.append(chat, write(1, ["stale"]))).toBe(false);
    expect(reconnections).toBeGreaterThan(0);
    expect(await store.log.append(chat, write(1, ["b"]))).toBe(true);
    expect((await store.log.read(chat, 0, 10))?.events).toEqual(["a", "b"]);
  });
});

/** Passes everything on, but cuts the connection in place of the reply to what holds `mark`. */
async function losingReplies(direct: string, mark: () => string | undefined) {
  const url = new URL(direct);
  const relay = createServer((client) => {
    const server = connect(postgres().port, "127.0.0.1").on("error", () => {});
    client
      .on("error", () => {})
      .pipe(server)
      .pipe(client);
    client.on("data", (chunk) => {
      if (!chunk.includes(mark() ?? "no mark yet")) return;
      server.unpipe(client).resume();
      server.once("data", () => client.destroy());
    });
    client.on("close", () => server.end());
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void relay.close());
  await once(relay, "listening");
  url.port = String((relay.address() as AddressInfo).port);
  return url.href;
}

it.each([
  ["an append", "small event", "small event"],
  ["a large append", large, "COMMIT\0"],
])("never reports %s that was stored as a conflict when its reply is lost", async (_, event, lost) => {
  let mark: string | undefined;
  const { log } = await openStorage(await losingReplies(await postgres().createDatabase(), () => mark));
  mark = lost;
  await expect(log.append(chat, write(0, [event]))).rejects.toMatchObject(UNAVAILABLE);
  await eventually(() => log.read(chat, 0, 0)).toMatchObject({ version: 1 });
});

it("keeps nothing of a large write whose connection is cut before its end", async () => {
  let mark: string | undefined;
  const url = await postgres().createDatabase();
  const { log } = await openStorage(await losingReplies(url, () => mark));
  mark = "SELECT turnfold.add_rows";
  await expect(log.append(chat, write(0, [large]))).rejects.toMatchObject(UNAVAILABLE);
  expect(await log.append(chat, write(0, ["a"]))).toBe(true);
  expect(await runSql(url, "SELECT text FROM turnfold.events")).toEqual([{ text: "a" }]);
});

const BLOCKED = "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'";

async function withLockedSession() {
  const url = await postgres().createDatabase();
  const { log } = await openStorage(url);
  await log.append(chat, write(0, ["a"]));
  const holder = new Client({ connectionString: url });
  onTestFinished(() => holder.end());
  await holder.connect();
  await holder.query("BEGIN; SELECT FROM turnfold.logs FOR UPDATE");
  return { url, log, holder };
}

it("serves other sessions while many large writes wait", async () => {
  const { url, log, holder } = await withLockedSession();
  const waiting = Promise.all(times(20, () => log.append(chat, write(1, [large]))));
  await eventually(() => runSql(url, BLOCKED)).toHaveLength(2);

  expect(await log.append(session("other"), write(0, ["a"]))).toBe(true);
  await holder.query("COMMIT");
  expect((await waiting).filter(Boolean)).toHaveLength(1);
});

it.runIf(isFullRun)("gives up on a session that stays locked, and leaves no statement waiting", async () => {
  const { url, log } = await withLockedSession();
  await expect(log.append(chat, write(1, ["b"]))).rejects.toThrow("(55P03)");
  expect(await runSql(url, BLOCKED)).toEqual([]);
});

it.runIf(isFullRun)("does not take a pause of its own process for an outage", async () => {
  const { log } = await openStorage(await postgres().createDatabase());
  const appending = log.append(chat, write(0, ["a"]));
  await new Promise(setImmediate);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5500);
  expect(await appending).toBe(true);
});

it("closes while the server is frozen", async () => {
  const store = await openStorage(await postgres().createDatabase());
  postgres().freeze();
  onTestFinished(() => postgres().thaw());
  await expect(store.close()).resolves.toBeUndefined();
});

it("goes on without its queue, with a warning, but is not ready as a worker", async () => {
  const [url, redis] = await Promise.all([postgres().createDatabase(), redisWith({ durable: false })]);
  const api = await withRedisQueue(await openStorage(url), { url: redis.url });
  const worker = await withRedisQueue(await openStorage(url), { url: redis.url, isQueueNeeded: true });
  onTestFinished(() => api.close().then(() => worker.close()));
  expect(await api.check()).toEqual({ warnings: [] });

  await redis.kill();
  expect(await api.log.append(chat, write(0, ["a"]))).toBe(true);
  expect(await api.check()).toEqual({
    warnings: ["Redis is unavailable. Summaries wait until the queue is back"],
  });
  await expect(worker.check()).rejects.toMatchObject(UNAVAILABLE);
});
