import { describe, expect, it } from "vitest";
import { ID, turns, useEngines, WINDOW } from "./harness.ts";

const THRESHOLD = { reason: "threshold" } as const;
const WITH_DRAFTS = { session: { contextWindow: WINDOW } };

describe("a compaction that the caller's own trigger asks for", () => {
  const start = useEngines("sqlite");

  it("commits the ready draft, with no wait and no further model call", async () => {
    const { sessions, standIn, add, until } = await start(WITH_DRAFTS);
    await add(turns(10));
    await until({ draft: "ready" });
    const calls = standIn.summaryRequests.length;

    const { details } = await sessions.compact(ID, THRESHOLD);

    expect(details).toMatchObject({ reason: "threshold", fromDraft: true, method: "model" });
    expect(standIn.summaryRequests).toHaveLength(calls);
    expect(await sessions.usage()).toMatchObject({ draftHits: 1, draftsUnused: 0, waits: 0 });
  });

  it("adopts the draft that is being written, and lets a second caller join", async () => {
    const { sessions, standIn, add, until, summaryRequested } = await start(WITH_DRAFTS);
    const release = standIn.holdSummaries();
    await add(turns(10));
    await summaryRequested();

    const both = Promise.all([sessions.compact(ID, THRESHOLD), sessions.compact(ID, THRESHOLD)]);
    await until({ state: "compacting", reason: "threshold" });
    release();

    const [first, second] = await both;
    expect(second).toEqual(first);
    expect(await sessions.usage()).toMatchObject({ compactions: 1, draftsUnused: 0, waits: 2 });
  });

  it.each(["threshold", "overflow"] as const)("starts a run below the limit, for %s", async (reason) => {
    const { sessions, add } = await start();
    await add(turns(8));

    const { details, tokensBefore, estimatedTokensAfter } = await sessions.compact(ID, { reason });

    expect(details).toMatchObject({ reason, method: "model", fromDraft: false });
    expect(estimatedTokensAfter).toBeLessThan(tokensBefore);
    expect(await sessions.status(ID)).toMatchObject({ state: "idle" });
  });

  it("degrades after maxWaitMs", async () => {
    const { sessions, standIn, add } = await start();
    const release = standIn.holdSummaries();
    await add(turns(8));

    const { details } = await sessions.compact(ID, { ...THRESHOLD, maxWaitMs: 50 });
    release();

    expect(details).toMatchObject({ method: "extractive", degraded: true });
    expect(await sessions.usage()).toMatchObject({ degraded: 1, waits: 1 });
  });

  it("waits out a manual run, which never degrades", async () => {
    const { sessions, standIn, add, until } = await start({ standIn: { summaryDelayMs: 300 } });
    await add(turns(8));
    const release = standIn.holdSummaries();
    const manual = sessions.compact(ID);
    await until({ state: "compacting" });

    const joined = sessions.compact(ID, { ...THRESHOLD, maxWaitMs: 0 });
    release();

    expect(await joined).toEqual(await manual);
    expect((await joined).details).toMatchObject({ reason: "manual", method: "model" });
  });

  it("is still subject to a hook", async () => {
    const { sessions, add } = await start({
      extensions: [{ default: (api) => api.on("session_before_compact", () => ({ cancel: true })) }],
    });
    await add(turns(8));

    await expect(sessions.compact(ID, { ...THRESHOLD, maxWaitMs: 0 })).rejects.toMatchObject({
      code: "cancelled",
    });
  });

  it("refuses a short session, and the fields of a manual compaction", async () => {
    const { sessions, add } = await start();
    await add(turns(1));

    await expect(sessions.compact(ID, THRESHOLD)).rejects.toMatchObject({ code: "nothing_to_compact" });
    for (const field of [{ customInstructions: "Be brief." }, { firstKeptEntryId: "a" }, { dryRun: true }]) {
      await expect(sessions.compact(ID, { ...THRESHOLD, ...field })).rejects.toMatchObject({
        code: "invalid_request",
      });
    }
  });
});
