import { createEngine } from "@turnfold/engine";
import { describe, expect, it, onTestFinished } from "vitest";
import { PATIENTLY } from "../api/requests.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { ID, NO_DRAFTS, type Setup, useEngines, user, WINDOW, words } from "./harness.ts";

/** Messages of 1,000 tokens, with no turn for a cut to split, so that a short span is one call. */
const chat = (count: number) =>
  Array.from({ length: count }, (_, index) => user(words(1000, `note${index}`)));

/** The output cap of a call, which is reserved beside its prompt. */
const OUTPUT_CAP = 16_384;

describe.each(BEHAVIOR_STORES)("summarizer tokens on %s", (kind) => {
  const start = useEngines(kind);

  async function startWithTotals(setup?: Setup) {
    const world = await start(setup);
    const totals = async () => {
      await expect.poll(() => world.store.queue.stats(), PATIENTLY).toMatchObject({ active: 0, waiting: 0 });
      const { summarizerTokens, summarizerTokensToday } = await world.sessions.usage();
      expect(summarizerTokensToday).toBe(summarizerTokens);
      return summarizerTokens;
    };
    return { ...world, totals };
  }

  it("are settled at what the provider counted, and at nothing for a refused call", async () => {
    const { sessions, add, standIn, totals } = await startWithTotals();
    standIn.failNext({ status: 500 });
    await add(chat(8));
    const { usage } = await sessions.compact(ID);
    expect(await totals()).toBe(usage!.totalTokens);
  });

  it.each(["an abort", "a timeout", "a cancelled draft"])("count the prompt after %s", async (outcome) => {
    const { sessions, add, standIn, summaryRequested, totals } = await startWithTotals({
      config: outcome === "a timeout" ? { retry: { maxRetries: 0, attemptTimeoutMs: 1500 } } : {},
      session: outcome === "a cancelled draft" ? { contextWindow: WINDOW } : NO_DRAFTS,
    });
    onTestFinished(standIn.holdSummaries());
    await add(chat(outcome === "a cancelled draft" ? 9 : 14));
    await summaryRequested();
    if (outcome === "an abort") await sessions.abort(ID);
    if (outcome === "a cancelled draft") await sessions.delete(ID);
    expect((await totals()) / standIn.summaryRequests[0]!.inputTokens).toBeCloseTo(1, 1);
  });

  it("count all that a dead worker had reserved", async () => {
    const { sessions, add, store, standIn, engine } = await start({ runJobs: false });
    // Its store stops answering in mid-call, and its lease is gone, which is all that others see of a death.
    let isDead = false;
    const counters = { ...store.counters };
    counters.add = async (group, ...rest) =>
      isDead || group.startsWith("lease:") ? {} : store.counters.add(group, ...rest);
    const config = { summarizer: { model: "writer", baseUrl: standIn.url } };
    const doomed = createEngine({ store: { ...store, counters }, config });
    standIn.failNext("stall");
    await add(chat(14));
    const death = new AbortController();
    onTestFinished(() => death.abort());
    const { promise: delivered, resolve } = Promise.withResolvers<Parameters<typeof engine.handleJob>[0]>();
    const consumer = await store.queue.consume(async (job) => resolve(job), {
      concurrency: 1,
      tenantConcurrency: () => 1,
    });
    const job = await delivered;
    await consumer.close(0);
    const running = doomed.handleJob(job, death.signal);
    await expect.poll(() => standIn.summaryRequests, PATIENTLY).toHaveLength(1);
    isDead = true;

    await engine.handleJob(job, death.signal);
    const { summarizerTokens, summarizerTokensToday } = await sessions.usage();
    expect(summarizerTokens).toBe(summarizerTokensToday);
    expect((summarizerTokens - OUTPUT_CAP) / standIn.summaryRequests[0]!.inputTokens).toBeCloseTo(1, 1);
    await running;
  });

  it("are not spent on a run that is larger than what is left", async () => {
    const { sessions, add, standIn, totals } = await startWithTotals({
      config: { limits: { summarizerTokensPerDay: 5000 } },
    });
    await add(chat(14));
    expect(await sessions.context(ID)).toMatchObject({ degraded: true });
    await add(chat(3));
    await expect(sessions.compact(ID)).rejects.toMatchObject({ code: "rate_limited" });
    expect([standIn.summaryRequests.length, await totals()]).toEqual([0, 0]);
  });

  it("cannot be passed by calls at the same time", async () => {
    const { sessions, standIn, totals } = await startWithTotals({
      config: { limits: { summarizerTokensPerDay: 30_000 } },
    });
    const release = standIn.holdSummaries();
    const ids = ["a", "b", "c"];
    for (const id of ids) {
      await sessions.configure(id, NO_DRAFTS);
      await sessions.append(id, { format: "openai-chat", messages: chat(14) });
    }
    await expect.poll(() => sessions.usage(), PATIENTLY).toMatchObject({ degraded: 2 });
    release();
    expect(await totals()).toBeLessThan(30_000);
    expect(standIn.summaryRequests).toHaveLength(1);
  });

  it("bound a summarizer that a program brings", async () => {
    const { store } = await start({ runJobs: false });
    let calls = 0;
    const engine = createEngine({
      store,
      config: { limits: { summarizerTokensPerDay: 15_000 } },
      summarizer: {
        method: "model",
        summarize: async () => ({ method: "model", body: `## Goal\nCall ${++calls}` }),
      },
    });
    const work = await engine.startWork({ concurrency: 1 });
    onTestFinished(() => work.close(0));
    const sessions = engine.sessions("acme");
    for (const degraded of [false, true]) {
      await sessions.append(ID, { format: "openai-chat", messages: chat(13) });
      expect(await sessions.context(ID)).toMatchObject({ compacted: true, degraded });
    }
    expect(calls).toBe(1);
  });
});
