/** What each released format stored must open, whole, in this version. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { BRIDGE_TEXT, EMPTY_STATE, evolve, LOG_FORMAT_VERSION } from "@turnfold/core";
import { createEngine } from "@turnfold/engine";
import { createKeyVerifier } from "@turnfold/engine/keys";
import { describe, expect, it, onTestFinished } from "vitest";
import { runSql } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startStoreServers } from "../support/store-servers.ts";
import { EVERY_STORE } from "../support/stores.ts";
import { writeRedis } from "./redis-contents.ts";
import { history, keyedAppend, TENANT } from "./scenario.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures");
const formats = readdirSync(FIXTURES).filter((name) => name.startsWith("format-"));

it("has a fixture of the current format", () => expect(formats).toContain(`format-${LOG_FORMAT_VERSION}`));

describe.each(formats)("%s", (format) => {
  const read = (name: string) => gunzipSync(readFileSync(join(FIXTURES, format, `${name}.gz`)));

  async function openStored(kind: (typeof EVERY_STORE)[number]) {
    const folder = scratchFolder(kind === "sqlite" ? { "turnfold.db": read("sqlite.db") } : {});
    const stack = new AsyncDisposableStack();
    onTestFinished(() => stack.disposeAsync());
    const { redis, postgres, open } = await startStoreServers(kind, folder, stack);
    if (postgres) await runSql(postgres.url, String(read("postgres.sql")));
    else if (redis) await writeRedis(redis.url, JSON.parse(String(read("redis.json"))));
    return open();
  }

  // The release that wrote format 1 did not know PostgreSQL.
  const kinds = EVERY_STORE.filter((kind) => format !== "format-1" || kind !== "postgres");

  it.each(kinds)("opens on %s, and goes on from where it was", async (kind) => {
    const expected = JSON.parse(String(read(`${kind}-expected.json`)));
    const store = await openStored(kind);
    onTestFinished(() => store.close());
    const engine = createEngine({ store });
    const sessions = engine.sessions(TENANT);

    for (const id of ["tree", "imported", "keyed"]) {
      const { messages: served, tokens } = await sessions.context(id);
      // The release that wrote format 1 put no bridge between two user messages.
      const messages = served.filter(({ content }) => format !== "format-1" || content !== BRIDGE_TEXT);
      expect({ messages, tokens, entries: (await sessions.entries(id, { limit: 1000 })).entries }).toEqual(
        expected.sessions[id],
      );
      const reader = await engine.open(TENANT, id);
      expect((await Array.fromAsync(reader.eventPages(0))).flat().reduce(evolve, EMPTY_STATE)).toEqual(
        reader.state,
      );
    }
    expect((await sessions.list({ metadata: { team: "core" } })).sessions).toMatchObject([
      { id: "tree", failing: false, paused: false },
    ]);
    expect((await store.log.list(TENANT, 10, undefined, "active")).map(({ id }) => id).sort()).toEqual(
      (await sessions.list()).sessions.map(({ id }) => id).sort(),
    );
    expect(await createKeyVerifier(store.keys).verify(expected.key)).toMatchObject({ tenant: TENANT });
    expect(await sessions.append("keyed", keyedAppend, { idempotencyKey: "first" })).toEqual(
      expected.receipt,
    );

    const { entryCount } = await sessions.status("tree");
    await sessions.sync("tree", history(30));
    expect(await sessions.status("tree")).toMatchObject({ entryCount });

    expect(await sessions.status("unfinished")).toMatchObject({ state: "compacting" });
    const work = await engine.startWork({ concurrency: 1 });
    expect(await sessions.context("unfinished")).toMatchObject({ compacted: true, degraded: false });
    await work.close(10_000);
  });
});
