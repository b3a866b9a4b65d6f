import { createEngine } from "@turnfold/engine";
import { describe, expect, it } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { assistant, expectSendable, ID, NO_DRAFTS, turns, useEngines, user } from "./harness.ts";

describe.each(BEHAVIOR_STORES)("settings and limits on %s", (kind) => {
  const start = useEngines(kind);

  it("takes the session's settings over the tenant's over the server's, and a model's over the general", async () => {
    const { engine, sessions } = await start({
      session: null,
      config: {
        compaction: { reserveTokens: 1000 },
        tenants: {
          acme: {
            compaction: { reserveTokens: 2000, modelOverrides: { "house/large": { reserveTokens: 2500 } } },
          },
        },
      },
    });
    const contextWindow = 100_000;
    expect(await engine.sessions("other").configure(ID, { contextWindow })).toMatchObject({ limit: 99_000 });
    expect(await sessions.configure(ID, { contextWindow })).toMatchObject({ limit: 98_000 });
    expect(await sessions.configure(ID, { model: "house/large" })).toMatchObject({ limit: 97_500 });
    await sessions.configure(ID, { settings: { compaction: { reserveTokens: 3000 } } });
    expect(await sessions.configure(ID, { settings: { compaction: { enabled: false } } })).toMatchObject({
      limit: 97_000,
    });
    expect(await sessions.configure(ID, { settings: null })).toMatchObject({
      limit: 97_500,
      autoCompactionEnabled: true,
    });
  });

  it("looks up a known window, and caps the default reserve at a quarter", async () => {
    const { sessions } = await start({ session: null });
    expect(await sessions.configure(ID, { model: "gpt-4o" })).toMatchObject({
      contextWindow: 128_000,
      limit: 111_616,
    });
    expect(await sessions.configure(ID, { contextWindow: 8000 })).toMatchObject({ limit: 6000 });
  });

  it.each([{ reserveTokens: 8000 }, { keepRecentTokens: 6000 }])(
    "refuses %j in a window of 8,000, and stores nothing",
    async (compaction) => {
      const { sessions } = await start({ session: null });
      await expect(sessions.configure(ID, { contextWindow: 8000, settings: { compaction } })).rejects.toThrow(
        Object.keys(compaction)[0],
      );
      await expect(sessions.status(ID)).rejects.toMatchObject({ code: "not_found" });
    },
  );

  it("rechecks the trigger when compaction is switched on, or the window shrinks", async () => {
    const { sessions, add, until } = await start({
      session: { ...NO_DRAFTS, settings: { compaction: { enabled: false, drafts: false } } },
    });
    await add(turns(14));
    expect(await sessions.context(ID)).toMatchObject({ overLimit: true, warnings: ["compaction_off"] });
    expect(await sessions.configure(ID, { settings: { compaction: { enabled: true } } })).toMatchObject({
      state: "compacting",
    });
    await until({ state: "idle" });
    await sessions.configure(ID, { contextWindow: 4000 });
    expectSendable(await sessions.context(ID), 3000);
  });

  it("counts from the newest usage, and ignores usage from before a compaction", async () => {
    const { sessions, add } = await start();
    const usage = { prompt_tokens: 11_000, completion_tokens: 50 };
    expect(await add(turns(10), { usage })).toMatchObject({ contextTokens: 11_050 });
    expect((await add([user("And then?")])).contextTokens).toBeLessThan(11_065);

    const { version } = await sessions.context(ID);
    await sessions.compact(ID);
    expect((await add([assistant("Late.")], { usage })).contextTokens).toBeLessThan(7000);
    await sessions.context(ID);
    expect((await add([assistant("Later.")], { usage, contextVersion: version })).contextTokens).toBeLessThan(
      7000,
    );
    expect(
      await add([assistant("Fresh.")], {
        usage: { input_tokens: 100, cache_read_input_tokens: 6000, output_tokens: 5 },
      }),
    ).toMatchObject({ contextTokens: 6105 });
  });

  it("starts high for another vendor's model, and learns its ratio", async () => {
    const { sessions, add } = await start({ session: { contextWindow: 100_000 } });
    const { contextTokens: counted } = await add(turns(5));
    expect((await sessions.configure(ID, { model: "claude-house" })).contextTokens).toBeGreaterThan(
      counted * 1.25,
    );
    await add([], { usage: { input_tokens: counted * 2, output_tokens: 0 } });
    expect((await add(turns(5, 5))).contextTokens / counted).toBeCloseTo(4, 0);
  });

  it("replays an idempotency key, and refuses it with another body", async () => {
    const { sessions, another, entries } = await start();
    const request = { format: "openai-chat" as const, messages: [user("Once.")] };
    const other = await another(false);
    const [first, second] = await Promise.all(
      [sessions, other.sessions].map((service) =>
        service.append(ID, structuredClone(request), { idempotencyKey: "k" }),
      ),
    );
    expect(second).toEqual(first);
    expect(await entries()).toHaveLength(1);
    await expect(
      sessions.append(ID, { ...request, messages: [user("Twice.")] }, { idempotencyKey: "k" }),
    ).rejects.toMatchObject({ code: "idempotency_conflict" });
  });

  it("refuses a moved leaf, a used id, another format and a full session, storing nothing", async () => {
    const { sessions, add } = await start({ config: { limits: { sessionEntries: 3 } } });
    const { version } = await add([user("First.")], { ids: ["a"], expectedLeafId: null });
    await expect(add([user("x")], { expectedLeafId: null })).rejects.toMatchObject({ code: "leaf_moved" });
    await expect(add([user("x")], { ids: ["a"] })).rejects.toThrow("ids[0]");
    await expect(add([user("x")], { format: "anthropic" })).rejects.toThrow("format");
    await expect(add([user("x"), { role: "robot" }])).rejects.toThrow("messages[1]");
    await expect(add(turns(1))).rejects.toMatchObject({ code: "too_large" });
    expect(await sessions.status(ID)).toMatchObject({ version });
  });

  it("stores an append once although the observer throws", async () => {
    const { store, entries } = await start();
    const observer = () => {
      throw new Error("broken");
    };
    const sessions = createEngine({ store, observer }).sessions("acme");
    await sessions.status(ID);
    await sessions.append(ID, { format: "openai-chat", messages: turns(14) });
    expect((await entries()).filter(({ type }) => type === "message")).toHaveLength(56);
  });

  it("erases a session when its time to live has run from the last write", async () => {
    let time = Date.now();
    const { engine, store, sessions, add } = await start({
      session: { ttlSeconds: 60 },
      runJobs: false,
      now: () => time,
    });
    time += 50_000;
    await add(turns(1));
    time += 50_000;
    await engine.sweep();
    expect((await sessions.list()).sessions).toHaveLength(1);
    time += 11_000;
    await engine.sweep();
    expect(await store.log.read({ tenant: "acme", id: ID }, 0, 1)).toBeUndefined();
  });
});
