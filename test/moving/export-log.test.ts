import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createClient } from "@turnfold/client";
import { openTurnfold } from "@turnfold/embedded";
import { createEngine } from "@turnfold/engine";
import type { Context } from "@turnfold/protocol";
import { openSqliteStore } from "@turnfold/store-sqlite";
import { describe, expect, it, onTestFinished } from "vitest";
import { ID, NO_DRAFTS, turns, useEngines, user, WINDOW, words } from "../engine/harness.ts";
import { history, TENANT } from "../stored-logs/scenario.ts";
import { startTestServer } from "../support/api.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { STORE_KINDS } from "../support/stores.ts";
import {
  anthropicHistory,
  anthropicSteps,
  eventsOf,
  exported,
  textOf,
  writeBusySession,
} from "./conversations.ts";

const MCP_RECALL = [{ name: "mcp__turnfold__recall", input_schema: { type: "object" } }];
const handlesIn = (context: Context) =>
  [...JSON.stringify(context.messages).matchAll(/the handle \\"([\w.-]+)/g)].map((match) => match[1]!);

describe.each(STORE_KINDS)("an exported log on %s", (kind) => {
  const start = useEngines(kind);

  it("comes back with every event, and the same state and context", async () => {
    const [from, to] = [await start({ session: null }), await start({ session: null })];
    await writeBusySession(from.sessions, ID);
    await from.stop();
    const file = await exported(from.sessions, ID);
    const before = await from.engine.open("acme", ID);
    expect(file).not.toContain(before.ref.incarnation);
    expect(file).not.toContain('"difference"');

    const status = await to.sessions.import(ID, [file]);
    const after = await (await to.another(false)).engine.open("acme", ID);
    const changed = { version: before.state.version + 2, updatedAt: expect.any(Number) };
    expect(after.ref.incarnation).not.toBe(before.ref.incarnation);
    expect(before.state.threads.length).toBeGreaterThan(1);
    expect(after.state).toEqual({ ...before.state, ...changed });
    expect(status).toEqual({ ...(await from.sessions.status(ID)), ...changed });
    expect((await to.sessions.list()).sessions).toEqual([status]);
    expect((await to.sessions.context(ID)).messages).toEqual((await from.sessions.context(ID)).messages);

    const again = await exported(to.sessions, ID);
    expect(eventsOf(again).slice(0, before.state.version)).toEqual(eventsOf(file));
    await to.sessions.import("third", [again]);
    await expect(
      to.sessions.append(
        ID,
        { format: "openai-chat", messages: [user("Other")] },
        { idempotencyKey: "once" },
      ),
    ).rejects.toMatchObject({ code: "idempotency_conflict" });
  });

  it("finishes the compaction that was running", async () => {
    const [from, to] = [await start({ runJobs: false }), await start({ session: null })];
    await from.add(turns(14));
    expect(await from.sessions.status(ID)).toMatchObject({ state: "compacting" });
    await to.sessions.import(ID, await from.sessions.export(ID, { format: "log" }));
    await to.until({ state: "idle", compactionId: expect.any(String), degraded: false });
  });

  it("commits the draft that was ready, and asks for no other", async () => {
    const from = await start({ session: { contextWindow: WINDOW } });
    const to = await start({ session: null });
    await from.add(turns(10));
    await from.until({ draft: "ready" });
    await to.sessions.import(ID, await from.sessions.export(ID, { format: "log" }));
    await to.add(turns(3, 10));
    expect(await to.compactions()).toMatchObject([{ details: { fromDraft: true } }]);
    expect(to.standIn.summaryRequests).toEqual([]);
  });

  it("goes on keeping a redacted text out, and an undone summary away", async () => {
    const [from, to] = [await start({ session: null }), await start({ session: null })];
    const request = anthropicHistory(16, { settings: NO_DRAFTS.settings });
    request.messages[0] = user("Read the files. The word is swordfish.");
    await from.sessions.sync(ID, request);
    await from.sessions.redact(ID, { text: "swordfish" });
    const { compactionId } = await from.sessions.status(ID);
    await from.sessions.undo(ID);
    await to.sessions.import(ID, await from.sessions.export(ID, { format: "log" }));

    expect(JSON.stringify(await to.sessions.sync(ID, request))).not.toContain("swordfish");
    expect((await to.sessions.status(ID)).compactionId).not.toBe(compactionId);
    expect((await to.entries()).filter(({ type }) => type === "message")).toHaveLength(
      request.messages.length,
    );
    expect((await exported(to.sessions, ID)) + JSON.stringify(to.standIn.summaryRequests)).not.toContain(
      "swordfish",
    );
  });

  it("takes the tenant's time to live if it has none", async () => {
    const [from, to] = [await start(), await start({ session: null, config: { ttlSeconds: 60 } })];
    await to.sessions.import(ID, await from.sessions.export(ID, { format: "log" }));
    expect((await to.engine.open("acme", ID)).state.config.ttlSeconds).toBe(60);
  });

  it("starts its time to live anew, and lives through a slow upload", async () => {
    let now = Date.now();
    const from = await start({ session: { ttlSeconds: 60 } });
    const to = await start({ session: null, now: () => now });
    await from.add(turns(8));
    const file = await exported(from.sessions, ID);
    const slowly = async function* () {
      for (const line of file.split(/(?<=\n)/)) {
        now += 30_000;
        await to.engine.sweep();
        await expect(to.sessions.status(ID)).rejects.toMatchObject({ code: "not_found" });
        yield line.padStart(2000);
      }
    };
    await to.sessions.import(ID, slowly());
    expect(await to.sessions.status(ID)).toMatchObject({ messageCount: 32 });
    now += 61_000;
    await to.engine.sweep();
    expect(await to.store.log.list("acme", 10)).toEqual([]);
  });
});

describe("recall in an imported session", () => {
  const start = useEngines("sqlite");

  it.each(["log", "pi"] as const)("works by the handle in the summary, from a %s export", async (format) => {
    const { sessions, engine } = await start({ session: null });
    const old = (await sessions.sync(ID, anthropicHistory(16, { tools: MCP_RECALL }))) as Context;
    await sessions.import("copy", await sessions.export(ID, { format }));
    await sessions.delete(ID);
    const { entries } = await sessions.entries("copy", { limit: 1000 });
    const handle = entries.findLast(({ type }) => type === "compaction")!.recallHandle as string;
    expect(handlesIn(old)).toEqual([expect.not.stringContaining(handle)]);

    const source = await engine.openHandle("acme", handle);
    expect(JSON.stringify(await source.search({ q: "Mark2" }))).toContain("Mark2");
    expect(JSON.stringify(await source.search({ q: "Mark15" }))).not.toContain("Mark15");
  });

  it("renews the handles of a context that the caller keeps and sends back", async () => {
    const { sessions, engine, standIn } = await start({ session: null });
    const request = anthropicHistory(16, { tools: MCP_RECALL });
    request.messages.push({ role: "assistant", content: "Done." }, user(words(20_000, "paste")));
    const old = (await sessions.sync(ID, request)) as Context;
    expect(handlesIn(old)).toHaveLength(2);
    const { entryCount } = await sessions.import("copy", await sessions.export(ID, { format: "log" }));
    await sessions.delete(ID);
    const summaries = standIn.summaryRequests.length;

    const next = (await sessions.sync("copy", { ...request, messages: old.messages })) as Context;
    expect(await sessions.status("copy")).toMatchObject({ entryCount });
    expect(standIn.summaryRequests).toHaveLength(summaries);
    expect(handlesIn(next)).toHaveLength(2);
    for (const handle of handlesIn(next)) await engine.openHandle("acme", handle);
  });
});

it("takes an anthropic session from the library to a server, where it goes on with its next step", async () => {
  const library = await openTurnfold({ dataDir: scratchFolder({}) });
  onTestFinished(() => library.close());
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const client = createClient({ baseUrl: server.url });
  const settings = { compaction: { keepRecentTokens: 3000 } };
  const old = await library.sync(ID, {
    ...anthropicHistory(16, { settings, metadata: { user: "u1" } }),
    reply: "messages",
  });

  const status = await client.import(ID, await library.export(ID, { format: "log" }));
  expect(status).toMatchObject({ format: "anthropic", contextWindow: WINDOW, metadata: { user: "u1" } });
  const next = await client.sync(ID, { ...anthropicHistory(17), reply: "messages" });
  expect(old.compacted).toBe(true);
  expect(next.messages).toEqual([...old.messages, ...anthropicSteps(1, 16)]);

  await library.import("back", await client.export(ID, { format: "log" }));
  expect((await library.context("back")).messages).toEqual(next.messages);
  expect(await textOf(await client.export(ID))).toMatch(/^\{"type":"session",/);
  for (const sessions of [client, library])
    await expect(sessions.export(ID, { format: "zip" as never })).rejects.toThrow(/format/);
});

it("takes the sessions that format 1 stored", async () => {
  const database = gunzipSync(readFileSync(join(import.meta.dirname, "../fixtures/format-1/sqlite.db.gz")));
  const store = await openSqliteStore({ dataDir: scratchFolder({ "turnfold.db": database }) });
  onTestFinished(() => store.close());
  const engine = createEngine({ store });
  const [old, copies] = [engine.sessions(TENANT), engine.sessions("other")];
  for (const { id } of (await old.list()).sessions)
    await copies.import(id, await old.export(id, { format: "log" }));

  for (const id of ["tree", "imported", "keyed"])
    expect((await copies.context(id)).messages).toEqual((await old.context(id)).messages);
  const { entryCount } = await copies.status("tree");
  await copies.sync("tree", history(30));
  expect(await copies.status("tree")).toMatchObject({ entryCount });
});
