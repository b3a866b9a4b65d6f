/**
 * Stores the same sessions on each store, and keeps what they wrote. Run it once for each new format version,
 * with a new folder: `node test/stored-logs/write-fixtures.ts test/fixtures/format-N`. Never rewrite an old one.
 */
import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createEngine, type Store } from "@turnfold/engine";
import { createKey } from "@turnfold/engine/keys";
import { startStoreServers } from "../support/store-servers.ts";
import { readPostgres } from "./postgres-contents.ts";
import { readRedis } from "./redis-contents.ts";
import { history, keyedAppend, TENANT } from "./scenario.ts";

const folder = process.argv[2]!;
mkdirSync(folder);
const keep = (name: string, content: string | Buffer) =>
  writeFileSync(join(folder, `${name}.gz`), gzipSync(content));

async function fill(store: Store) {
  const engine = createEngine({ store });
  const sessions = engine.sessions(TENANT);
  const work = await engine.startWork({ concurrency: 1 });
  for (let turns = 1; turns <= 30; turns++) {
    await sessions.sync("tree", { ...history(turns), metadata: { team: "core" } });
  }
  const { entries } = await sessions.entries("tree");
  await sessions.navigate("tree", { targetId: entries[7]!.id, summarize: true, label: "aside" });
  await sessions.sync("tree", history(30));
  await sessions.import("imported", await sessions.export("tree"));
  const receipt = await sessions.append("keyed", keyedAppend, { idempotencyKey: "first" });
  await work.close(10_000);
  await sessions.append("unfinished", { format: "openai-chat", messages: history(9).messages });
  await sessions.configure("unfinished", { contextWindow: 4000 });

  const expected: Record<string, unknown> = {};
  for (const id of ["tree", "imported", "keyed"]) {
    const { messages, tokens } = await sessions.context(id);
    expected[id] = { messages, tokens, entries: (await sessions.entries(id, { limit: 1000 })).entries };
  }
  const { key } = await createKey(store.keys, { tenant: TENANT });
  await store.close();
  return JSON.stringify({ sessions: expected, receipt, key });
}

for (const kind of ["sqlite", "redis", "postgres"] as const) {
  await using stack = new AsyncDisposableStack();
  const { path } = stack.use(mkdtempDisposableSync(join(tmpdir(), "turnfold-")));
  const { redis, postgres, open } = await startStoreServers(kind, path, stack);
  keep(`${kind}-expected.json`, await fill(await open()));
  if (postgres) keep("postgres.sql", readPostgres(postgres.url));
  else if (redis) keep("redis.json", JSON.stringify(await readRedis(redis.url)));
  else keep("sqlite.db", readFileSync(join(path, "turnfold.db")));
}
