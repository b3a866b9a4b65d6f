import { describe, expect, it } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { assistant, expectSendable, ID, turns, useEngines } from "./harness.ts";

const error = {
  status: 400,
  code: "context_length_exceeded",
  message: "Your input exceeds the context window.",
};
const stating = (window: number, sent: number) => ({
  status: 400,
  message: `prompt is too long: ${sent} tokens > ${window} maximum`,
});

describe.each(BEHAVIOR_STORES)("overflow on %s", (kind) => {
  const start = useEngines(kind);

  it("learns the stated window, compacts, and asks for the turn again", async () => {
    const { sessions, add, lifecycle } = await start({ session: { model: "house-model" } });
    await add(turns(25));
    expect(await sessions.context(ID)).toMatchObject({ warnings: ["window_unknown"], compacted: false });
    expect(await sessions.overflow(ID, { error: stating(16_000, 34_000) })).toEqual({
      willRetry: true,
      kind: "overflow",
    });
    expect(await sessions.status(ID)).toMatchObject({
      state: "retrying",
      isCompacting: false,
      contextWindow: 16_000,
    });
    expectSendable(await sessions.context(ID));
    expect(await lifecycle()).toMatchObject([
      { reason: "overflow" },
      { reason: "overflow", willRetry: true },
    ]);
    await add([assistant("Done.")]);
    expect(await sessions.status(ID)).toMatchObject({ state: "idle" });
    expect(await sessions.configure(ID, { model: "other-model" })).toMatchObject({ contextWindow: null });
  });

  it("shrinks harder the second time, and gives up the third", async () => {
    const { sessions, add } = await start({ session: {} });
    await add(turns(30));
    const sizes = [(await sessions.context(ID)).tokens];
    for (const willRetry of [true, true, false, false]) {
      expect(await sessions.overflow(ID, { error })).toMatchObject({ willRetry });
      sizes.push((await sessions.context(ID)).tokens);
    }
    expect(sizes[1]).toBeLessThan(sizes[0]! * 0.75);
    expect(sizes[2]).toBeLessThan(sizes[1]! * 0.51);
    expect(sizes[4]).toBe(sizes[2]);
    expect(await sessions.status(ID)).toMatchObject({ state: "idle" });
  });

  it("takes the rejected size as the window when none is known or stated", async () => {
    const { sessions, add } = await start({ session: {} });
    const { contextTokens } = await add(turns(30));
    await sessions.overflow(ID, { error });
    expect(await sessions.status(ID)).toMatchObject({ contextWindow: contextTokens });
  });

  it("keeps room for the output that the error states, until the model changes", async () => {
    const { sessions } = await start({ session: {} });
    await sessions.sync(ID, { format: "openai-chat", messages: turns(12) });
    const message =
      "This model's maximum context length is 40000 tokens. However, you requested 42000 tokens (12000 in the messages, 30000 in the completion).";
    await sessions.overflow(ID, { error: { status: 400, message } });
    await sessions.sync(ID, { format: "openai-chat", messages: turns(12) });
    expect(await sessions.status(ID)).toMatchObject({ limit: 10_000 });
    expect(await sessions.configure(ID, { contextWindow: 20_000 })).toMatchObject({ limit: 15_000 });
  });

  it("answers a stale report without compacting again", async () => {
    const { sessions, add, compactions } = await start();
    await add(turns(10));
    const { version } = await sessions.context(ID);
    await sessions.overflow(ID, { error });
    expect(await sessions.overflow(ID, { error })).toMatchObject({ willRetry: true });
    await sessions.context(ID);
    expect(await sessions.overflow(ID, { error, contextVersion: version })).toMatchObject({
      willRetry: true,
    });
    expect(await compactions()).toHaveLength(1);
  });

  it("joins a running compaction", async () => {
    const { sessions, add, standIn, summaryRequested, log, lifecycle } = await start();
    const release = standIn.holdSummaries();
    await add(turns(13));
    await summaryRequested();
    const reported = sessions.overflow(ID, { error });
    await expect.poll(async () => (await log()).at(-1)?.type).toBe("overflow_joined");
    release();
    expect(await reported).toMatchObject({ willRetry: true });
    expect(await lifecycle()).toMatchObject([
      { reason: "threshold" },
      { reason: "threshold", willRetry: true },
    ]);
  });

  it.each([
    ["rate_limit", { status: 429, code: "rate_limit_exceeded", message: "Too many tokens per minute." }],
    ["quota", { status: 429, code: "insufficient_quota", message: "You exceeded your current quota." }],
    [
      "output_cap",
      {
        status: 400,
        message: "max_tokens: 90000 > 64000, which is the maximum allowed number of output tokens",
      },
    ],
  ])("changes nothing on a %s error", async (errorKind, reported) => {
    const { sessions, add } = await start();
    const { version } = await add(turns(10));
    expect(await sessions.overflow(ID, { error: reported })).toEqual({ willRetry: false, kind: errorKind });
    expect(await sessions.status(ID)).toMatchObject({ version });
  });

  it("does not ask for a retry that cannot help", async () => {
    const { sessions, add } = await start();
    await add([{ role: "user", content: "Hello." }]);
    expect(await sessions.overflow(ID, { error })).toMatchObject({ willRetry: false });
    await sessions.configure(ID, { settings: { compaction: { enabled: false } } });
    await add(turns(10));
    expect(await sessions.overflow(ID, { error })).toMatchObject({ willRetry: false });
  });
});
