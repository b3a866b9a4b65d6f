import { parseCompactionSummary } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import {
  assistant,
  calling,
  expectSendable,
  ID,
  LIMIT,
  result,
  turns,
  useEngines,
  user,
  WINDOW,
  words,
} from "./harness.ts";

describe.each(BEHAVIOR_STORES)("compaction on %s", (kind) => {
  const start = useEngines(kind);

  it("summarizes the old part, keeps the newest, and keeps every entry", async () => {
    const { sessions, add, entries, lifecycle } = await start();
    const system = { role: "system", content: "You are terse." };
    const history = [system, ...turns(10)];
    await add(history);
    const compacted = await sessions.compact(ID);

    const context = await sessions.context(ID);
    expectSendable(context);
    expect(context.tokens).toBe(compacted.estimatedTokensAfter);
    const [first, summary, ...kept] = context.messages;
    expect(first).toEqual(system);
    expect(summary).toMatchObject({ role: "user", content: expect.stringContaining(compacted.summary) });
    expect(kept).toEqual(history.slice(-kept.length));
    expect(kept.length).toBeGreaterThanOrEqual(12);
    expect(parseCompactionSummary(compacted.summary).readFiles).toEqual(compacted.details.readFiles);
    expect(compacted.details).toMatchObject({
      method: "model",
      readFiles: expect.arrayContaining(["src/call0.ts"]),
    });
    expect((await entries()).flatMap((entry) => entry.message ?? [])).toEqual(history);
    expect(await lifecycle()).toEqual([
      { type: "compaction_start", reason: "manual" },
      { type: "compaction_end", reason: "manual", result: compacted, aborted: false, willRetry: false },
    ]);
  });

  it("summarizes the second time what it kept the first, revising the earlier summary", async () => {
    const { sessions, add, standIn } = await start();
    await add(turns(10));
    const first = await sessions.compact(ID);
    await add(turns(6, 10));
    const earlierRequests = standIn.summaryRequests.length;
    const second = await sessions.compact(ID);

    const prompts = standIn.summaryRequests
      .slice(earlierRequests)
      .map(({ text }) => text)
      .join("\n");
    expect(prompts).toContain("<previous-summary>");
    expect(prompts).toContain("Answer 9.");
    expect(prompts).not.toMatch(/Answer 1\.|<read-files>/);
    expect(second.details.readFiles).toEqual(expect.arrayContaining(first.details.readFiles));
  });

  it("does nothing when there is nothing new", async () => {
    const { sessions, add } = await start();
    await add(turns(2));
    await expect(sessions.compact(ID)).rejects.toMatchObject({ code: "nothing_to_compact" });
    await add(turns(12, 2));
    const { version } = await sessions.context(ID);
    await expect(sessions.compact(ID)).rejects.toMatchObject({ code: "nothing_to_compact" });
    expect(await sessions.context(ID)).toMatchObject({ version, compacted: true });
  });

  it("puts messages that arrive during a slow summary after the kept part, and refuses a second run", async () => {
    const { sessions, add, standIn, summaryRequested, compactions } = await start();
    const release = standIn.holdSummaries();
    await add(turns(13));
    await summaryRequested();
    await expect(sessions.compact(ID)).rejects.toMatchObject({ code: "busy" });
    await expect(sessions.navigate(ID, { targetId: null })).rejects.toMatchObject({ code: "busy" });
    await add([user("Meanwhile.")]);
    release();
    const context = await sessions.context(ID);
    expectSendable(context);
    expect(context.messages.slice(-5)).toEqual([...turns(1, 12), user("Meanwhile.")]);
    expect(await compactions()).toHaveLength(1);
  });

  it("cuts later, from the first summary, when too much arrives meanwhile", async () => {
    const { sessions, add, standIn, summaryRequested, compactions } = await start();
    const release = standIn.holdSummaries();
    await add(turns(13));
    await summaryRequested();
    await add(turns(12, 13));
    release();
    expectSendable(await sessions.context(ID));
    expect(await compactions()).toHaveLength(1);
    const revision = standIn.summaryRequests.findLast(({ text }) => text.includes("</previous-summary>"))!;
    expect(revision.text).toContain("Answer 15.");
    expect(revision.text).not.toContain("Answer 3.");
  });

  it("declines a summary that is not smaller", async () => {
    const { sessions, add, compactions } = await start({
      session: { contextWindow: 128_000, settings: { compaction: { keepRecentTokens: 1 } } },
      standIn: { summaryTokens: 2000 },
    });
    await add([user("Hello."), assistant("Hi.")]);
    await expect(sessions.compact(ID)).rejects.toMatchObject({
      code: "nothing_to_compact",
      message: expect.stringMatching(/not smaller/),
    });
    expect(await compactions()).toEqual([]);
  });

  it("cuts where the caller says, but never between calls and their results", async () => {
    const { sessions, add } = await start();
    const { entryIds } = await add([
      ...turns(3),
      user("Both."),
      calling("a", "b"),
      result("a", "1"),
      result("b", "2"),
    ]);
    for (const firstKeptEntryId of [entryIds.at(-1), entryIds.at(-2), "unknown"]) {
      await expect(sessions.compact(ID, { firstKeptEntryId })).rejects.toMatchObject({
        code: "invalid_request",
      });
    }
    await sessions.compact(ID, { firstKeptEntryId: entryIds.at(-3) });
    const { messages } = await sessions.context(ID);
    expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "tool"]);
  });

  it("gives custom instructions to both calls of a split turn", async () => {
    const { sessions, add, standIn } = await start();
    const rounds = turns(7, 3).filter((message) => message.role === "tool" || message.tool_calls);
    await add([...turns(3), user("One long task."), ...rounds]);
    const { summary } = await sessions.compact(ID, { customInstructions: "Dwell on the tests." });
    expect(standIn.summaryRequests.map(({ text }) => text.includes("Dwell on the tests."))).toEqual([
      true,
      true,
    ]);
    expect(summary).toMatch(/## Goal[^]*## Original Request[^]*## Context Needed to Continue/);
  });

  it("previews without calling the model or storing anything", async () => {
    const { sessions, add, standIn } = await start();
    const { version } = await add(turns(10));
    const preview = await sessions.compact(ID, { dryRun: true });
    expect(preview.estimatedTokensAfter).toBeLessThan(preview.tokensBefore);
    expect(standIn.requests).toEqual([]);
    expect(await sessions.status(ID)).toMatchObject({ version });
    expect(await sessions.compact(ID)).toMatchObject({ firstKeptEntryId: preview.firstKeptEntryId });
  });

  describe("drafts", () => {
    const session = { contextWindow: WINDOW };

    it("commits a ready draft in the write that crosses the limit", async () => {
      const { sessions, add, until, lifecycle, standIn } = await start({ session });
      await add(turns(9));
      await until({ draft: "ready", state: "idle" });
      expect(await lifecycle()).toEqual([]);
      standIn.holdSummaries();
      const { contextTokens } = await add(turns(4, 9));
      expect(contextTokens).toBeLessThan(LIMIT);
      expect(await sessions.context(ID)).toMatchObject({ compacted: true, waitedMs: 0, degraded: false });
      expect(await sessions.usage()).toMatchObject({ compactions: 1, draftHits: 1, waits: 0 });
    });

    it("adopts a draft that is still being written", async () => {
      const { sessions, add, standIn, summaryRequested, log } = await start({ session });
      const release = standIn.holdSummaries();
      await add(turns(9));
      await summaryRequested();
      await add(turns(4, 9));
      release();
      expectSendable(await sessions.context(ID));
      expect((await log()).filter(({ type }) => type === "task_requested")).toEqual([]);
    });

    it("discards a draft on a manual run, and on a move to before its cut", async () => {
      const { sessions, add, until } = await start({ session });
      const { entryIds } = await add(turns(9));
      await until({ draft: "ready" });
      await sessions.navigate(ID, { targetId: entryIds[3]! });
      await until({ draft: "none" });
      await sessions.navigate(ID, { targetId: entryIds.at(-1)! });
      await until({ draft: "ready" });
      expect((await sessions.compact(ID)).details.fromDraft).toBe(false);
      expect(await sessions.usage()).toMatchObject({ draftsUnused: 2, draftHits: 0 });
    });

    it("discards a draft when the window grows", async () => {
      const { sessions, add, until } = await start({ session });
      await add(turns(9));
      await until({ draft: "ready" });
      expect(await sessions.configure(ID, { contextWindow: 128_000 })).toMatchObject({ draft: "none" });
    });

    it("starts at limit - keepRecentTokens in a slow session, and earlier in a fast one", async () => {
      const draftedAt = async (msPerTurn: number) => {
        let time = Date.now();
        const { sessions, add } = await start({ session, runJobs: false, now: () => time });
        for (let turn = 0; ; turn++) {
          time += msPerTurn;
          const { contextTokens } = await add(turns(1, turn));
          if ((await sessions.status(ID)).draft !== "none") return contextTokens;
        }
      };
      expect(await draftedAt(120_000)).toBeGreaterThanOrEqual(8000);
      expect(await draftedAt(100)).toBeLessThan(7500);
    });
  });

  it("shortens a last result of twice the window at once, and recalls it whole", async () => {
    const { sessions, add, standIn } = await start();
    const output = `FIRST ${words(WINDOW)} needle_4711 ${words(WINDOW)} LAST`;
    const { entryIds } = await add([...turns(3), user("Read it."), calling("big"), result("big", output)]);
    const bigId = entryIds.at(-1)!;

    const context = await sessions.context(ID);
    expectSendable(context);
    expect(context.waitedMs).toBe(0);
    expect(standIn.requests).toEqual([]);
    expect(context.messages.at(-1)!.content).toMatch(
      new RegExp(`^FIRST[^]*stored as entry ${bigId}[^]*LAST$`),
    );
    expect((await sessions.recall(ID, { q: "needle_4711" })).hits[0]).toMatchObject({ entryId: bigId });
    let whole = "";
    for (let offset: number | null = 0; offset !== null;) {
      const page = await sessions.entryText(ID, bigId, { offset, limit: 50_000 });
      [whole, offset] = [whole + page.text, page.nextOffset];
    }
    expect(whole).toBe(output);
  });
});
