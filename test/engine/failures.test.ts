import type { SessionService } from "@turnfold/protocol";
import { describe, expect, it, vi } from "vitest";
import type { Fault } from "../support/stand-in.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { assistant, expectSendable, ID, NO_DRAFTS, turns, useEngines, user, WINDOW } from "./harness.ts";

/** Turns with no tool call, so that no cut splits one and each attempt is one request. */
const chat = (count: number, from = 0) =>
  turns(count, from)
    .filter(({ role }) => role === "tool")
    .map(({ content }, index) => user(`Message ${index + from}. ${String(content)}`));

/** A wait of 20 ms that passes for 40 s. */
async function waitFortySeconds(sessions: SessionService): Promise<void> {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() * 2000);
  await sessions.context(ID, { maxWaitMs: 20 }).finally(() => clock.mockRestore());
}

describe.each(BEHAVIOR_STORES)("a failing summarizer on %s", (kind) => {
  const start = useEngines(kind);

  it("is retried with backoff and Retry-After", async () => {
    const { sessions, add, standIn, lifecycle } = await start();
    standIn.failNext([{ status: 500 }, { status: 503 }, { status: 429, retryAfterSeconds: 1 }]);
    await add(chat(10));
    await sessions.compact(ID);
    expect(await lifecycle()).toMatchObject([
      { type: "compaction_start" },
      { type: "summarization_retry_scheduled", attempt: 1, maxAttempts: 3, delayMs: 5 },
      { type: "summarization_retry_scheduled", attempt: 2, delayMs: 10 },
      { type: "summarization_retry_scheduled", attempt: 3, delayMs: 1000 },
      { type: "compaction_end", result: { details: { method: "model" } } },
    ]);
  });

  it.each<Fault>([{ status: 429 }, "empty", "apology", "tool_call", "length", "close_early"])(
    "never has %j stored: a manual run fails, and an automatic one degrades",
    async (fault) => {
      const { sessions, add, standIn, compactions, lifecycle } = await start({
        config: { retry: { maxRetries: 1, baseDelayMs: 1 } },
      });
      standIn.failAlways(fault);
      await add(chat(10));
      await expect(sessions.compact(ID)).rejects.toMatchObject({ code: "summarizer_failed" });
      expect(await compactions()).toEqual([]);
      expect((await lifecycle()).map(({ type }) => type)).toContain("summarization_retry_scheduled");

      await add(chat(4, 10));
      const context = await sessions.context(ID);
      expectSendable(context);
      expect(context.degraded).toBe(true);
      expect(await compactions()).toMatchObject([{ details: { method: "extractive", degraded: true } }]);
    },
  );

  it.each<Fault>([{ status: 401 }, { status: 429, retryAfterSeconds: 86_400 }])(
    "is not retried after %j",
    async (fault) => {
      const { sessions, add, standIn } = await start();
      standIn.failAlways(fault);
      await add(chat(14));
      expect(await sessions.context(ID)).toMatchObject({ degraded: true });
      expect(standIn.summaryRequests).toHaveLength(1);
    },
  );

  it("fails an attempt at its deadline", async () => {
    const { sessions, add, standIn } = await start({
      config: { retry: { maxRetries: 0, attemptTimeoutMs: 300 } },
    });
    standIn.failAlways("stall");
    await add(chat(10));
    await expect(sessions.compact(ID)).rejects.toThrow(/attemptTimeoutMs/);
  });

  it("resumes a backoff in another process", async () => {
    const { add, standIn, until, stop, another } = await start({ config: { retry: { baseDelayMs: 1000 } } });
    standIn.failNext({ status: 500 });
    await add(chat(14));
    await until({ state: "retrying", isCompacting: true });
    await stop();
    const { sessions } = await another(true);
    expect(await sessions.context(ID)).toMatchObject({ compacted: true, degraded: false });
  });

  it("is not waited for once it is known to be down, and an outage leaves no lasting loss", async () => {
    const { sessions, add, standIn, compactions } = await start();
    standIn.failAlways({ status: 500 });
    await add(chat(14));
    expect(await sessions.context(ID)).toMatchObject({ degraded: true });
    expect(standIn.summaryRequests).toHaveLength(4);

    const release = standIn.holdSummaries();
    await add(chat(9, 14));
    expect(await sessions.context(ID)).toMatchObject({ degraded: true, waitedMs: 0 });
    standIn.recover();
    release();

    const duringOutage = standIn.summaryRequests.length;
    await add(chat(3, 23));
    await sessions.compact(ID);
    expect(standIn.summaryRequests.slice(4).some(({ text }) => text.includes("Message 0."))).toBe(true);
    expect(standIn.summaryRequests.length).toBeGreaterThan(duringOutage);
    expect((await compactions()).map(({ details }) => details.degraded)).toEqual([true, true, undefined]);
    expect(await sessions.context(ID)).toMatchObject({ degraded: false });
  });

  it.each(["apology", { status: 400 }] as const)(
    "is not taken to be down after %j in one session",
    async (fault) => {
      const { sessions, add, standIn } = await start();
      standIn.failAlways(fault);
      await add(chat(14));
      expect(await sessions.context(ID)).toMatchObject({ degraded: true });
      await add(chat(3, 14));
      while (standIn.summaryRequests.length < 4)
        await expect(sessions.compact(ID)).rejects.toThrow("summarizer");

      standIn.recover();
      standIn.options.summaryDelayMs = 50;
      await sessions.configure("other", NO_DRAFTS);
      await sessions.append("other", { format: "openai-chat", messages: chat(14) });
      expect(await sessions.context("other")).toMatchObject({ compacted: true, degraded: false });
    },
  );

  it.each([
    ["is down after a long wait in silence", [], true],
    ["is not down after a long wait in which it refused", ["apology", "apology"], false],
  ] as const)("%s", async (_name, answers, degraded) => {
    let skippedMs = 0;
    const { sessions, add, standIn, summaryRequested } = await start({ now: () => Date.now() + skippedMs });
    standIn.failNext([...answers, "stall"]);
    await add(chat(14));
    await summaryRequested(answers.length + 1);
    skippedMs = 40_000;
    await waitFortySeconds(sessions);

    standIn.options.summaryDelayMs = 100;
    await sessions.configure("other", NO_DRAFTS);
    await sessions.append("other", { format: "openai-chat", messages: chat(14) });
    expect(await sessions.context("other")).toMatchObject({ compacted: true, degraded });
  });

  it("is not down after a long wait for a job that never left the queue", async () => {
    let skippedMs = 0;
    const { sessions, add, standIn, another } = await start({
      runJobs: false,
      now: () => Date.now() + skippedMs,
    });
    await add(chat(14));
    skippedMs = 40_000;
    await waitFortySeconds(sessions);

    standIn.options.summaryDelayMs = 100;
    await another(true);
    await sessions.configure("other", NO_DRAFTS);
    await sessions.append("other", { format: "openai-chat", messages: chat(14) });
    expect(await sessions.context("other")).toMatchObject({ compacted: true, degraded: false });
  });

  it("does not keep another tenant from a worker while it hangs", async () => {
    const { engine, sessions, standIn, summaryRequested } = await start();
    standIn.failAlways("stall");
    for (let index = 0; index < 7; index++) {
      await sessions.configure(`hung-${index}`, NO_DRAFTS);
      await sessions.append(`hung-${index}`, { format: "openai-chat", messages: chat(14) });
    }
    await summaryRequested(4);
    standIn.recover();

    const other = engine.sessions("other");
    await other.configure(ID, NO_DRAFTS);
    await other.append(ID, { format: "openai-chat", messages: chat(14) });
    expect(await other.context(ID)).toMatchObject({ compacted: true, degraded: false });
    expect(standIn.summaryRequests).toHaveLength(5);
  });

  it("is overtaken after maxWaitMs, and the next summary builds on its late result", async () => {
    const { sessions, add, standIn, summaryRequested, log, compactions } = await start();
    const release = standIn.holdSummaries();
    await add(chat(14));
    await summaryRequested();
    expect(await sessions.context(ID, { maxWaitMs: 20 })).toMatchObject({ degraded: true, overLimit: false });
    release();
    await expect
      .poll(async () => (await log()).map(({ type }) => type), { timeout: 30_000 })
      .toContain("spare_summary_kept");
    expect(await compactions()).toHaveLength(1);

    await add(chat(4, 14));
    await sessions.compact(ID);
    const { text } = standIn.summaryRequests.at(-1)!;
    expect(text).toContain("</previous-summary>");
    expect(text).toContain("Message 11.");
    expect(text).not.toContain("Message 5.");
  });

  it("degrades with no worker at all", async () => {
    const { sessions, add } = await start({ runJobs: false });
    await add(turns(14));
    expectSendable(await sessions.context(ID, { maxWaitMs: 0 }));
  });

  it("gives up a draft quietly", async () => {
    const { add, standIn, log, lifecycle } = await start({ session: { contextWindow: WINDOW } });
    standIn.failAlways({ status: 401 });
    await add(chat(9));
    await expect
      .poll(async () => (await log()).at(-1), { timeout: 30_000 })
      .toMatchObject({ type: "draft_dropped", why: "failed" });
    await add([user("More.")]);
    expect(standIn.summaryRequests).toHaveLength(1);
    expect(await lifecycle()).toEqual([]);
  });

  describe("abort", () => {
    it("stops the model call in another process, stores nothing, and pauses until the user speaks", async () => {
      const { add, standIn, summaryRequested, another, compactions, lifecycle } = await start();
      const { sessions } = await another(false);
      standIn.failNext("stall");
      await add(chat(14));
      await summaryRequested();
      expect(await sessions.abort(ID)).toEqual({ aborted: true });
      await expect.poll(() => standIn.summaryRequests[0]!.hungUp, { timeout: 10_000 }).toBe(true);
      expect(await compactions()).toEqual([]);
      expect(await sessions.abort(ID)).toEqual({ aborted: false });

      await add([assistant("Still here.")]);
      expect(await sessions.context(ID)).toMatchObject({ overLimit: true, warnings: ["compaction_paused"] });
      expect(await lifecycle()).toMatchObject([
        { type: "compaction_start" },
        { type: "compaction_end", aborted: true },
      ]);
      await add([user("Go on.")]);
      expectSendable(await sessions.context(ID));
    });

    it("ends a backoff, and its delayed job", async () => {
      const { sessions, add, standIn, until, store } = await start({
        config: { retry: { baseDelayMs: 50_000 } },
      });
      standIn.failAlways({ status: 500 });
      await add(chat(10));
      const compacting = sessions.compact(ID).catch((error: unknown) => error);
      await until({ state: "retrying" });
      await expect.poll(() => store.queue.stats(), { timeout: 10_000 }).toMatchObject({ delayed: 1 });
      await sessions.abort(ID);
      expect(await compacting).toMatchObject({ code: "cancelled" });
      expect(await store.queue.stats()).toMatchObject({ delayed: 0, waiting: 0 });
    });
  });

  it("cannot write into a session that was deleted and made again", async () => {
    const { sessions, add, standIn, summaryRequested, compactions, store } = await start();
    const release = standIn.holdSummaries();
    await add(chat(14));
    await summaryRequested();
    await sessions.delete(ID);
    await add(chat(14));
    release();
    await expect
      .poll(() => store.queue.stats(), { timeout: 10_000 })
      .toMatchObject({ active: 0, waiting: 0 });
    expect(await compactions()).toEqual([]);
  });
});
