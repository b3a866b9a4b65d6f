/** The HTTP client and the in-process library, held to the same answers. */
import { parseCompactionSummary, type Sessions } from "@turnfold/client";
import { openTurnfold } from "@turnfold/embedded";
import { describe, expect, it, onTestFinished } from "vitest";
import { SECRET } from "../adapters/reading-task.ts";
import { startWorld } from "../adapters/world.ts";
import { assistant, chat, conversation, user } from "./conversation.ts";

const KINDS: Record<string, () => Promise<Sessions>> = {
  "over HTTP": async () => (await startWorld({}, { env: {} })).client,
  async "in process"() {
    const turnfold = await openTurnfold({ memory: true, env: {} });
    onTestFinished(() => turnfold.close());
    return turnfold;
  },
};

describe.each(Object.entries(KINDS))("sessions %s", (_kind, open) => {
  it("runs Pi Web's commands", async () => {
    const client = await open();
    await client.configure("a", {});
    expect(await client.sendAgentCommand("a", { type: "set_auto_compaction", enabled: false })).toBeNull();
    expect(await client.sendAgentCommand("a", { type: "get_state" })).toMatchObject({
      sessionId: "a",
      autoCompactionEnabled: false,
    });
  });

  it("compacts, recalls, labels, moves, exports and imports", async () => {
    const client = await open();
    await client.configure("a", {
      contextWindow: 100_000,
      settings: { compaction: { keepRecentTokens: 1500 } },
    });
    const { entryIds } = await client.append("a", chat(...conversation(4)));
    const [first = "", second = ""] = entryIds;
    const events = (await client.events("a"))[Symbol.asyncIterator]();

    const { summary } = await client.compact("a");

    expect(parseCompactionSummary(summary).body).toContain("## Goal");
    expect((await events.next()).value).toMatchObject({
      event: { type: "compaction_start", reason: "manual" },
    });
    await events.return?.();
    expect(await client.context("a", { maxWaitMs: 0 })).toMatchObject({ compacted: true });
    expect((await client.recall("a", { q: SECRET })).hits[0]?.entryId).toBe(first);
    expect(await client.entryText("a", first, { offset: 3, limit: 6 })).toMatchObject({
      text: "page-1",
      nextOffset: 9,
    });
    expect(await client.entry("a", second)).toMatchObject({ parentId: first });
    expect(await client.label("a", { targetId: first, label: "start" })).toMatchObject({ label: "start" });
    expect(await client.navigate("a", { targetId: second })).toMatchObject({ leafId: second });
    expect(await client.abort("a")).toEqual({ aborted: false });
    expect(await client.usage()).toMatchObject({ compactions: 1 });

    await client.import("copy", await client.export("a"));
    expect(await client.entry("copy", second)).toMatchObject({ parentId: first });
    expect(await client.delete("a")).toBeUndefined();
    await expect(client.status("a")).rejects.toMatchObject({
      name: "TurnfoldError",
      code: "not_found",
      status: 404,
    });
  });

  it("keeps odd ids and filters apart", async () => {
    const client = await open();
    const ids = ["a/b", "a%2Fb", "a?b#c", "...", "../a", "会话 1"];
    for (const id of ids) await client.configure(id, { metadata: { "k&=": id } });

    for (const id of ids) {
      expect((await client.list({ metadata: { "k&=": id } })).sessions).toMatchObject([{ id }]);
    }
  });

  it("names the field of a bad request", async () => {
    const client = await open();
    await expect(client.configure("a", { contextWindow: -1 })).rejects.toMatchObject({
      code: "invalid_request",
      message: expect.stringContaining("contextWindow"),
    });
  });

  it("stores values as JSON has them, and shares no object with the caller", async () => {
    const client = await open();
    const extra = {
      when: new Date(0),
      gone: undefined,
      list: [undefined, Number.NaN],
      ...JSON.parse('{"__proto__": {"a": 1}}'),
    };
    const sent = { ...user("Hello"), extra };
    const stored = JSON.stringify([sent, assistant("Hi")]);
    await client.append("a", chat(sent, assistant("Hi")));

    extra.list.push(1);
    const [first] = (await client.context("a")).messages;
    (first!.extra as typeof extra).list.push(2);

    const { messages } = await client.context("a");
    expect(JSON.stringify(messages)).toBe(stored);
    expect(messages[0]?.extra).toMatchObject({ when: "1970-01-01T00:00:00.000Z", list: [null, null] });
  });
});
