import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createEngine, type Store } from "@turnfold/engine";
import { createKey, createKeyVerifier } from "@turnfold/engine/keys";
import { openPostgresStorage } from "@turnfold/store-postgres";
import { openRedisStore, withRedisQueue } from "@turnfold/store-redis";
import { openSqliteStore } from "@turnfold/store-sqlite";
import { describe, expect, it, onTestFinished } from "vitest";
import { turns, user, WINDOW } from "../engine/harness.ts";
import { readRedis, writeRedis } from "../stored-logs/redis-contents.ts";
import { history, keyedAppend, TENANT } from "../stored-logs/scenario.ts";
import { POSTGRES_PASSWORD, startPostgres } from "../support/postgres.ts";
import { runCommand, spawnCommand } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startStandIn } from "../support/stand-in.ts";
import { anthropicHistory, anthropicSteps, exported } from "./conversations.ts";

async function newRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return redis.url;
}

function closedLater(store: Store) {
  onTestFinished(() => store.close());
  return store;
}

async function migrate(from: string, to: string) {
  const exit = await runCommand(["migrate", "--from", from, "--to", to]);
  expect(exit).toMatchObject({ code: 0, stdout: expect.stringContaining("and verified it") });
  return exit;
}

it("moves unfinished conversations from SQLite to Redis to PostgreSQL, and each goes on with no new summary", async () => {
  const [standIn, postgres, redisUrl] = await Promise.all([startStandIn(), startPostgres(), newRedis()]);
  onTestFinished(() => Promise.all([standIn.close(), postgres.stop()]).then(() => {}));
  const config = { summarizer: { model: "writer", baseUrl: standIn.url } };
  const dataDir = scratchFolder({});
  const chat = (count: number) => ({
    format: "openai-chat" as const,
    contextWindow: WINDOW,
    messages: turns(count),
  });
  const settings = { compaction: { drafts: false } };

  async function using<Result>(
    store: Store,
    use: (engine: ReturnType<typeof createEngine>) => Promise<Result>,
  ) {
    const engine = createEngine({ store, config });
    const work = await engine.startWork({ concurrency: 2 });
    return use(engine).finally(() => work.close(5000).then(() => store.close()));
  }
  const observe = async (engine: ReturnType<typeof createEngine>) => {
    const sessions = engine.sessions("acme");
    const contexts = { tools: await sessions.context("tools"), drafted: await sessions.context("drafted") };
    return {
      contexts,
      logs: [await exported(sessions, "tools"), await exported(sessions, "drafted")],
      lives: [(await engine.open("acme", "tools")).ref, (await engine.open("beta", "tools")).ref],
      listing: (await sessions.list()).sessions,
      usage: await sessions.usage(),
      keys: await engine.store.keys.list(),
      tenants: await engine.store.tenants.list(),
    };
  };

  let before = await using(await openSqliteStore({ dataDir }), async (engine) => {
    const sessions = engine.sessions("acme");
    await sessions.sync("tools", anthropicHistory(16, { settings, ttlSeconds: 3600 }));
    await sessions.sync("drafted", chat(10));
    await expect
      .poll(() => sessions.status("drafted"), { timeout: 20_000 })
      .toMatchObject({ draft: "ready" });
    await engine.sessions("beta").append("tools", keyedAppend);
    await createKey(engine.store.keys, { tenant: "acme" });
    await engine.store.tenants.put("beta", JSON.stringify({ state: "active", erasures: 0, section: {} }));
    return observe(engine);
  });
  const summaries = standIn.summaryRequests.length;
  expect(before.contexts.tools.compacted).toBe(true);
  expect(before.usage.summarizerTokens).toBeGreaterThan(0);

  const goOn = (steps: number) => async (engine: ReturnType<typeof createEngine>) => {
    expect(await observe(engine)).toEqual(before);
    const next = await engine.sessions("acme").sync("tools", anthropicHistory(steps));
    expect(next).toMatchObject({
      messages: [...before.contexts.tools.messages, ...anthropicSteps(1, steps - 1)],
    });
    return observe(engine);
  };
  await migrate(dataDir, redisUrl);
  before = await using(await openRedisStore({ url: redisUrl }), goOn(17));

  const { stdout, stderr } = await migrate(redisUrl, postgres.url);
  expect(stdout).toContain("sessions: 3, keys: 1, tenants: 1");
  expect(stderr).toContain("Copying: 0 of 3 sessions");
  expect(stdout + stderr).not.toContain(POSTGRES_PASSWORD);
  const queue = { url: await newRedis() };
  await using(await withRedisQueue(await openPostgresStorage(postgres), queue), async (engine) => {
    await goOn(18)(engine);
    expect(await engine.sessions("acme").sync("drafted", chat(13))).toMatchObject({
      compacted: true,
      degraded: false,
    });
    before = await observe(engine);
  });
  expect(standIn.summaryRequests).toHaveLength(summaries);

  const back = scratchFolder({});
  await migrate(postgres.url, back);
  expect(await using(await openSqliteStore({ dataDir: back }), observe)).toEqual(before);
}, 120_000);

describe("a store of format 1", () => {
  const read = (name: string) =>
    gunzipSync(readFileSync(join(import.meta.dirname, `../fixtures/format-1/${name}.gz`)));

  async function expectConverted(store: Store, kind: string) {
    const expected = JSON.parse(String(read(`${kind}-expected.json`)));
    const engine = createEngine({ store });
    const sessions = engine.sessions(TENANT);
    expect(await store.log.lookup({ tenant: TENANT, id: "tree" }, ["indexed-2"])).toEqual([1]);
    for (const id of ["tree", "imported", "keyed"])
      expect((await sessions.entries(id, { limit: 1000 })).entries).toEqual(expected.sessions[id].entries);
    expect(await createKeyVerifier(store.keys).verify(expected.key)).toMatchObject({ tenant: TENANT });
    expect(await sessions.append("keyed", keyedAppend, { idempotencyKey: "first" })).toEqual(
      expected.receipt,
    );
    const { entryCount } = await sessions.status("tree");
    await sessions.sync("tree", history(30));
    expect(await sessions.status("tree")).toMatchObject({ entryCount });

    // Nothing asks for it, so only the outbox can bring its job back.
    const work = await engine.startWork({ concurrency: 1 });
    await expect
      .poll(() => sessions.status("unfinished"), { timeout: 20_000 })
      .toMatchObject({ state: "idle" });
    await work.close(5000);
  }

  it("moves out of SQLite, whose file stays as it was", async () => {
    const [dataDir, url] = [scratchFolder({ "turnfold.db": read("sqlite.db") }), await newRedis()];
    await migrate(dataDir, url);
    expect(readFileSync(join(dataDir, "turnfold.db")).equals(read("sqlite.db"))).toBe(true);
    await expectConverted(closedLater(await openRedisStore({ url })), "sqlite");
  });

  it("moves out of Redis, whose keys stay as they were", async () => {
    const [url, dataDir] = [await newRedis(), scratchFolder({})];
    await writeRedis(url, JSON.parse(String(read("redis.json"))));
    const contents = await readRedis(url);
    await migrate(url, dataDir);
    expect(await readRedis(url)).toEqual(contents);
    await expectConverted(closedLater(await openSqliteStore({ dataDir })), "redis");
  });
});

it("goes on after it is killed", async () => {
  const [dataDir, url] = [scratchFolder({}), await newRedis()];
  const source = createEngine({ store: closedLater(await openSqliteStore({ dataDir })) }).sessions("acme");
  const ids = Array.from({ length: 1100 }, (_, index) => `s${index}`);
  await Promise.all(ids.map((id) => source.append(id, { format: "openai-chat", messages: [user(id)] })));
  const target = closedLater(await openRedisStore({ url }));
  const listed = async (store: Store["log"]) => (await store.list("acme", 2000)).map(({ id }) => id);

  await using first = spawnCommand(["migrate", "--from", dataDir, "--to", url]);
  await expect.poll(() => target.log.list("acme", 1), { timeout: 30_000, interval: 2 }).not.toEqual([]);
  expect(await first.kill()).toMatchObject({ signal: "SIGKILL" });
  await migrate(dataDir, url);
  expect(await listed(target.log)).toEqual(await listed(closedLater(await openSqliteStore({ dataDir })).log));
});

it("refuses one store under two names, a missing source and a mistyped URL, and shows no password", async () => {
  const [dataDir, empty, url] = [scratchFolder({}), scratchFolder({}), await newRedis()];
  await (await openSqliteStore({ dataDir })).close();
  await (await openRedisStore({ url })).close();
  symlinkSync(dataDir, join(empty, "link"));
  const cases: Array<[string, string, RegExp]> = [
    [dataDir, join(empty, "link"), /the same store/],
    [url, url.replace("127.0.0.1", "localhost"), /the same store/],
    [join(empty, "missing"), join(empty, "new"), /Cannot open/],
    [dataDir, "postgress://me:hunter2@127.0.0.1/db", /--to must be a folder, or a URL/],
    [dataDir, url.replace("//", "//me:hunter2@"), /Redis/],
  ];
  for (const [from, to, message] of cases) {
    const { code, stdout, stderr } = await runCommand(["migrate", "--from", from, "--to", to], {
      cwd: empty,
    });
    expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
    expect(stderr).not.toContain("hunter2");
  }
  expect(readdirSync(empty)).toEqual(["link"]);
});
