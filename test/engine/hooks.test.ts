import { join } from "node:path";
import { type Extension, type HookName, Hooks, loadConfigFile } from "@turnfold/engine";
import { describe, expect, it } from "vitest";
import * as legalHold from "../../examples/hooks/legal-hold.ts";
import * as ownSummary from "../../examples/hooks/own-summary.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { expectSendable, ID, turns, useEngines, WINDOW, words } from "./harness.ts";

const extension = (setUp: Extension, allowDrafts?: boolean) => ({ default: setUp, allowDrafts });

function recorder(...names: HookName[]) {
  const calls: Array<Record<string, unknown>> = [];
  const module = extension(({ on }) =>
    names.forEach((name) => on(name, (event, context) => void calls.push({ ...event, ...context }))),
  );
  return { module, heard: () => expect.poll(() => calls, { timeout: 30_000 }) };
}

describe.each(BEHAVIOR_STORES)("hooks on %s", (kind) => {
  const start = useEngines(kind);
  const session = { contextWindow: WINDOW };

  it("are told before and after a compaction, and a before-handler turns drafts off", async () => {
    const { module, heard } = recorder("session_before_compact", "session_compact");
    const { sessions, add } = await start({ session, extensions: [module] });
    await add(turns(10));
    expect(await sessions.status(ID)).toMatchObject({ draft: "none" });
    const { firstKeptEntryId, tokensBefore, summary } = await sessions.compact(ID, {
      customInstructions: "Briefly.",
    });
    const context = {
      tenant: "acme",
      sessionId: ID,
      operationId: expect.any(String),
      reason: "manual",
      willRetry: false,
    };
    await heard().toMatchObject([
      {
        ...context,
        preparation: { firstKeptEntryId, tokensBefore },
        branchEntries: { length: 40 },
        customInstructions: "Briefly.",
      },
      { ...context, compactionEntry: { summary }, fromExtension: false },
    ]);
  });

  it("let the example guard cancel, even a compaction whose draft is ready", async () => {
    const { module, heard } = recorder("session_compact_failed");
    const { sessions, compactions } = await start({ session: null, extensions: [legalHold, module] });
    for (const id of ["hold-1", "free-1"]) {
      await sessions.sync(id, { format: "openai-chat", messages: turns(9), ...session });
      await expect.poll(() => sessions.status(id), { timeout: 30_000 }).toMatchObject({ draft: "ready" });
      const context = await sessions.sync(id, { format: "openai-chat", messages: turns(13) });
      expect(context).toMatchObject({ overLimit: id === "hold-1", compacted: id !== "hold-1" });
    }
    expect(await compactions("free-1")).toMatchObject([{ details: { fromDraft: true } }]);
    await heard().toMatchObject([{ sessionId: "hold-1", reason: "threshold", aborted: true }]);
  });

  it("are asked at the limit even while a draft is still being written", async () => {
    const { sessions, standIn, summaryRequested } = await start({ session: null, extensions: [legalHold] });
    standIn.holdSummaries();
    await sessions.sync("hold-1", { format: "openai-chat", messages: turns(9), ...session });
    await summaryRequested();
    expect(await sessions.sync("hold-1", { format: "openai-chat", messages: turns(13) })).toMatchObject({
      warnings: ["compaction_paused"],
    });
  });

  it("are told when their own summary is not smaller, and no message is shortened for it", async () => {
    const { module, heard } = recorder("session_compact_failed");
    const wordy = extension(({ on }) =>
      on("session_before_compact", ({ preparation: { firstKeptEntryId } }) => ({
        compaction: { summary: words(20_000), firstKeptEntryId },
      })),
    );
    const { sessions, add } = await start({ extensions: [module, wordy] });
    await add(turns(14));
    expect(await sessions.context(ID)).toMatchObject({ messages: turns(14), overLimit: true });
    await heard().toMatchObject([
      { fromExtension: true, errorMessage: expect.stringContaining("not smaller") },
    ]);
  });

  it("let the example supply a summary, with no model call", async () => {
    const { sessions, add, standIn, compactions } = await start({ extensions: [ownSummary] });
    await add(turns(14));
    expectSendable(await sessions.context(ID));
    expect(await compactions()).toMatchObject([
      { fromHook: true, summary: expect.stringMatching(/^The user has asked:\n- "Question 0\?"/) },
    ]);
    expect(standIn.requests).toEqual([]);
  });

  it.each<[string, () => unknown]>([
    ["boom", () => Promise.reject(new Error("boom"))],
    ["no answer within 50 ms", () => new Promise(() => {})],
    ["answer.cancel", () => ({ cancel: "yes" })],
  ])("are never skipped or degraded past: %s", async (cause, handler) => {
    const { sessions, add, standIn, compactions, lifecycle } = await start({
      config: { hookTimeoutMs: 50 },
      extensions: [extension(({ on }) => on("session_before_compact", handler as () => undefined))],
    });
    await add(turns(14));
    expect(await sessions.context(ID, { maxWaitMs: 0 })).toMatchObject({ overLimit: true });
    expect(await sessions.context(ID)).toMatchObject({ overLimit: true, warnings: ["compaction_paused"] });
    expect([await compactions(), standIn.requests]).toEqual([[], []]);
    expect((await lifecycle()).slice(-2)).toMatchObject([
      { attempt: 3 },
      { errorMessage: expect.stringContaining(cause) },
    ]);
  });

  it("are not skipped by a worker that lacks them", async () => {
    const { sessions, add, another } = await start({ extensions: [legalHold], runJobs: false });
    await another(true, new Hooks());
    await add(turns(10));
    await expect(sessions.compact(ID)).rejects.toThrow("same config");
  });

  it("have a returned cut checked", async () => {
    const cutAtResult = extension(({ on }) =>
      on("session_before_compact", ({ branchEntries }) => ({
        compaction: { summary: "Short.", firstKeptEntryId: branchEntries.at(-2)!.id },
      })),
    );
    const { sessions, add } = await start({ extensions: [cutAtResult] });
    await add(turns(10));
    await expect(sessions.compact(ID)).rejects.toThrow("cannot open with a tool result");
  });

  it("hear of a compaction again if they failed", async () => {
    const operationIds: string[] = [];
    const flaky = extension(({ on }) =>
      on("session_compact", (_, { operationId }) => {
        if (operationIds.push(operationId) === 1) throw new Error("not yet");
      }),
    );
    const { sessions, add, log } = await start({ extensions: [flaky] });
    await add(turns(10));
    await sessions.compact(ID);
    await expect.poll(async () => (await log()).at(-1)?.type, { timeout: 30_000 }).toBe("hooks_notified");
    expect(operationIds).toEqual([operationIds[0], operationIds[0]]);
  });

  it("cancel a move, supply its summary, or change its instructions", async () => {
    const answers = [
      { cancel: true },
      { summary: { summary: "Ours." }, label: "kept" },
      { customInstructions: "Count the files.", replaceInstructions: true },
    ];
    const { module, heard } = recorder("session_tree");
    const { sessions, add, standIn, entries } = await start({
      extensions: [module, extension(({ on }) => on("session_before_tree", () => answers.shift()))],
    });
    const { entryIds } = await add(turns(4));
    expect(await sessions.navigate(ID, { targetId: entryIds[11]! })).toMatchObject({
      cancelled: true,
      leafId: entryIds.at(-1),
    });
    expect(await sessions.navigate(ID, { targetId: entryIds[11]!, summarize: true })).toMatchObject({
      summaryEntry: { summary: "Ours.", fromHook: true },
    });
    expect((await entries()).at(-1)).toMatchObject({ label: "kept" });
    await sessions.navigate(ID, { targetId: entryIds[3]!, summarize: true });
    expect(standIn.summaryRequests.map(({ text }) => text.includes("Count the files."))).toEqual([true]);
    await heard().toMatchObject([
      { oldLeafId: entryIds.at(-1), fromExtension: true },
      { fromExtension: false },
    ]);
  });
});

describe("the config file", () => {
  const load = (config: string, files = {}) =>
    loadConfigFile(join(scratchFolder({ "config.json": config, ...files }), "config.json"));

  it("loads extensions from beside it, and takes a Pi settings.json as it is", async () => {
    const settings = {
      theme: "dark",
      compaction: { reserveTokens: 9000 },
      retry: { enabled: true, maxDelayMs: 1 },
      extensions: ["guard.mjs"],
    };
    const { config, hooks } = await load(`\uFEFF${JSON.stringify(settings)}`, {
      "guard.mjs": `export default ({ on }) => on("session_before_tree", () => {});`,
    });
    expect(config.compaction).toEqual({ reserveTokens: 9000 });
    expect(hooks.presence).toMatchObject({ beforeTree: true, beforeCompact: false });
  });

  it.each([
    [`{"compaction": {"reserveTokens": -1}}`, "compaction.reserveTokens"],
    [`{"extensions": ["missing.mjs"]}`, "Extension missing.mjs"],
    [`{"extensions": ["typo.mjs"]}`, `"session_compacted" is not a hook`],
    [`{"summarizer": {"apiKey": secret-key}}`, /^(?!.*secret).*not valid JSON/],
  ])("names what is wrong with %s", async (config, cause) => {
    await expect(
      load(config, { "typo.mjs": `export default ({ on }) => on("session_compacted", () => {});` }),
    ).rejects.toThrow(cause);
  });
});
