import { createClient, sessionPath } from "@turnfold/client";
import { BRIDGE_TEXT, MISSING_RESULT_TEXT } from "@turnfold/core";
import type {
  ModelViewPage,
  Overview,
  Place,
  SentSearchResult,
  TextPage,
  TimelinePage,
  TranscriptPage,
  TreePage,
} from "@turnfold/protocol";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startTestServer, type TestServer } from "../support/api.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { appendTurn, createChat, longPiFile } from "./conversations.ts";

interface Views {
  transcript: TranscriptPage;
  timeline: TimelinePage;
  tree: TreePage;
  place: Place;
  "model-view": ModelViewPage;
  "model-view/text": TextPage;
  "model-view/search": SentSearchResult;
}
const VIEW_NAMES = ["transcript", "timeline", "tree", "place", "model-view"] as const;

const idsOf = ({ entries }: { entries: Array<{ id: string }> }): string[] => entries.map(({ id }) => id);

describe.each(BEHAVIOR_STORES)("the dashboard's views on %s", (store) => {
  let server: TestServer;
  let acmeKey: string;
  beforeAll(async () => {
    server = await startTestServer({ store });
    acmeKey = (await server.createKey({ tenant: "acme" })).key;
  });
  afterAll(() => server.close());

  const sessions = () => server.engine.sessions("acme");
  const clientWith = (apiKey: string, baseUrl = server.url) => createClient({ baseUrl, apiKey });
  const view = <Name extends keyof Views>(id: string, name: Name, query = {}, client = clientWith(acmeKey)) =>
    client.request<Views[Name]>("GET", `${sessionPath(id)}/${name}`, { query });

  test("the transcript pages backward along the current branch, and the tree has every branch", async () => {
    await createChat(sessions(), "forked");
    await sessions().navigate("forked", { targetId: "a2" });
    await appendTurn(sessions(), "forked", 21);
    expect(idsOf(await view("forked", "transcript", { limit: 3 }))).toEqual(["a21", "q21", "a2"]);
    expect(idsOf(await view("forked", "transcript", { from: "q2" }))).toEqual(["q2", "a1", "q1"]);
    expect(idsOf(await view("forked", "transcript", { until: "a2" }))).toEqual(["a21", "q21"]);

    await sessions().label("forked", { targetId: "q3", label: "first try" });
    const { entries } = await view("forked", "tree");
    expect(entries.filter(({ parentId }) => parentId === "a2")).toMatchObject([
      { id: "q3", kind: "user", preview: "Question 3?" },
      { id: "q21" },
    ]);
    expect(entries.at(-1)?.names).toEqual({ targetId: "q3", label: "first try" });
    const halves = [await view("forked", "tree", { limit: 20 }), await view("forked", "tree", { after: 20 })];
    expect(halves.flatMap((half) => half.entries)).toEqual(entries);
    expect(await view("forked", "tree", { after: 10_000 })).toEqual({ entries: [] });
  });

  test("long text is clipped, and no view carries an image's bytes", async () => {
    const image = { type: "image_url", image_url: { url: `data:image/png;base64,${"QUJD".repeat(9000)}` } };
    const text = `a${"😀".repeat(10_000)}`;
    await sessions().append("large", {
      format: "openai-chat",
      messages: [{ role: "user", content: [image, { type: "text", text }] }],
    });
    const [attachment, prose] = (await view("large", "transcript")).entries[0]!.blocks;
    expect(attachment).toMatchObject({ kind: "attachment", title: "image" });
    expect(prose!.text.isWellFormed()).toBe(true);
    expect(prose!.omitted).toBeGreaterThan(0);
    expect(prose!.text.length + prose!.omitted).toBe(text.length);
    for (const name of VIEW_NAMES) expect(JSON.stringify(await view("large", name))).not.toContain("QUJD");
  });

  test("the timeline holds the sizes before and after a compaction", async () => {
    await createChat(sessions(), "compacted");
    const { contextTokens } = await sessions().status("compacted");
    const { firstKeptEntryId, estimatedTokensAfter } = await sessions().compact("compacted");
    expect((await view("compacted", "timeline", { limit: 2 })).entries).toMatchObject([
      {
        compaction: {
          firstKeptEntryId,
          reason: "manual",
          tokensBefore: contextTokens,
          tokensAfter: estimatedTokensAfter,
        },
      },
      { id: "a20", contextTokens },
    ]);
  });

  test("the model's view is the context, placeholders included, and reading it changes nothing", async () => {
    await createChat(sessions(), "seen");
    await sessions().configure("seen", { system: "Be exact." });
    const { summary } = await sessions().compact("seen");
    const call = { id: "c", type: "function", function: { name: "read", arguments: '{"path":"a.ts"}' } };
    const messages = [
      { role: "assistant", content: null, tool_calls: [call] },
      { role: "user", content: "Never mind." },
    ];
    const { version } = await sessions().append("seen", { format: "openai-chat", messages });

    const { items, messageCount } = await view("seen", "model-view");
    const first = await view("seen", "model-view", { limit: 1 });
    const rest = await view("seen", "model-view", { offset: first.nextOffset });
    expect([...first.items, ...rest.items]).toEqual(items);
    expect(rest.nextOffset).toBeNull();
    expect((await sessions().status("seen")).version).toBe(version);

    const texts = items.map(({ blocks }) => blocks[0]?.text);
    expect(texts.slice(0, 2)).toEqual(["Be exact.", expect.stringContaining(summary)]);
    expect(texts.slice(-4)).toEqual(["path: a.ts", MISSING_RESULT_TEXT, BRIDGE_TEXT, "Never mind."]);
    expect(items.at(-2)?.entryId).toBeNull();
    expect(messageCount).toBe((await sessions().context("seen")).messages.length);
    expect(items).toHaveLength(1 + messageCount!);
    for (const { key, blocks } of items)
      expect((await view("seen", "model-view/text", { key })).text).toContain(blocks[0]!.text);
  });

  test("a context of many slices is counted and searched once through, and an earlier one can be read", async () => {
    const messages = Array.from({ length: 1700 }, (_, n) => ({
      role: n % 2 ? "assistant" : "user",
      content: `Line ${n}.`,
    }));
    const { entryIds } = await sessions().append("wide", { format: "openai-chat", messages });
    expect(await view("wide", "model-view")).toMatchObject({ messageCount: 1700 });
    const { hits, total } = await view("wide", "model-view/search", { q: "LINE" });
    expect([hits.length, total]).toEqual([100, 1700]);
    expect((await view("wide", "model-view/search", { q: "1699." })).hits).toMatchObject([
      { entryId: entryIds.at(-1), offset: 5 },
    ]);
    expect(await view("wide", "model-view/search", { q: "1.99" })).toEqual({ hits: [], total: 0 });
    expect(await view("wide", "model-view", { branch: entryIds[9] })).toMatchObject({ messageCount: 10 });
    await expect(view("wide", "model-view/text", { key: "summary" })).rejects.toThrow(/No such item/);
  });

  test("an entry's place is a page that has it in the middle, if it is on the current branch", async () => {
    await sessions().import("placed", [longPiFile(400)]);
    expect(await view("placed", "place", { entryId: "e100" })).toEqual({ keptFrom: 0, endId: "e150" });
    expect(await view("placed", "place", { entryId: "e390" })).toMatchObject({ endId: null });
    await sessions().navigate("placed", { targetId: "e99" });
    await expect(view("placed", "place", { entryId: "e100" })).rejects.toThrow(/not on the current branch/);
  });

  test("opening a long session in a fresh process reads only the end of its log", async () => {
    await sessions().import("long", [longPiFile(12_000)]);
    const fresh = await server.another({ runJobs: false });
    onTestFinished(() => fresh.close());
    const reads = vi.spyOn(fresh.store.log, "read");
    const client = clientWith(acmeKey, fresh.url);
    expect((await view("long", "transcript", {}, client)).entries).toHaveLength(100);
    expect((await view("long", "timeline", {}, client)).entries).toHaveLength(2000);
    const slices = await Promise.all(reads.mock.results.map(({ value }) => value));
    const eventsRead = slices.flatMap((slice) => slice.events).length;
    expect(eventsRead).toBeGreaterThanOrEqual(2000);
    expect(eventsRead).toBeLessThan(4000);
  });

  test("a tenant's key shows that tenant only", async () => {
    await createChat(server.engine.sessions("globex"), "secret");
    await server.engine.sessions("globex").compact("secret");
    const overviewFor = async (owner: Parameters<TestServer["createKey"]>[0]) =>
      clientWith((await server.createKey(owner)).key).request<Overview>("GET", "/v1/overview");
    expect(await overviewFor({ tenant: "globex" })).toMatchObject({
      usage: { compactions: 1 },
      queue: { workers: 1 },
    });
    const stranger = await overviewFor({ tenant: "initech" });
    expect(stranger.usage.compactions).toBe(0);
    expect(stranger.tenants).toBeUndefined();
    expect((await overviewFor({ admin: true })).tenants).toContain("globex");
    for (const name of VIEW_NAMES) await expect(view("secret", name)).rejects.toMatchObject({ status: 404 });
  });

  test("a bad query is refused with its cause", async () => {
    await appendTurn(sessions(), "short", 1);
    await expect(view("short", "transcript", { limit: 100_000 })).rejects.toThrow(/limit/);
    await expect(view("short", "timeline", { from: "nowhere" })).rejects.toThrow(/No such entry/);
  });
});
