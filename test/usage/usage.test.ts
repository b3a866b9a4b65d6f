import { createClient } from "@turnfold/client";
import { createEngine } from "@turnfold/engine";
import { describe, expect, test, vi } from "vitest";
import {
  assistant,
  call,
  fill,
  PATIENTLY,
  refusal,
  serverForTest,
  serverWithModel,
  user,
} from "../api/requests.ts";
import { beginStream, dataFrame, startScriptedUpstream } from "../api/scripted-upstream.ts";
import { ADMIN_STORES, useStores } from "../support/stores.ts";

const DAY_MS = 86_400_000;
const prices = { input: 2, cacheRead: 0.2, cacheWrite: 2.5, output: 10 };
const usage = {
  prompt_tokens: 1000,
  completion_tokens: 100,
  prompt_tokens_details: { cached_tokens: 600, cache_write_tokens: 100 },
  completion_tokens_details: { reasoning_tokens: 80 },
};
const DOLLARS = 0.00197;
const agentOf = (calls: number) => ({
  calls,
  input: 300 * calls,
  cacheRead: 600 * calls,
  cacheWrite: 100 * calls,
  output: 100 * calls,
  dollars: expect.closeTo(DOLLARS * calls, 9),
});
const turn = (text = "Hi") => ({
  format: "openai-chat" as const,
  messages: [user(text), assistant("Yes")],
  usage,
});

describe.each(ADMIN_STORES)("usage on %s", (store) => {
  const stores = useStores(store, "suite");

  test("is by UTC day and model, with an unknown price shown as unknown", async () => {
    let time = Date.parse("2030-03-01T23:59:59Z");
    const sessions = createEngine({ store: await stores.open(), now: () => time }).sessions("acme");
    await sessions.configure("own", { model: "tuned", settings: { prices } });
    await sessions.configure("listed", { model: "claude-sonnet-4-6" });
    for (const id of ["own", "listed"]) await sessions.append(id, turn());
    time += 1000;
    for (const id of ["own", "own", "unnamed"]) await sessions.append(id, turn());

    const { days, total, method } = await sessions.usage({ from: "2030-02-01" });
    expect(days).toMatchObject([
      { day: "2030-03-01", model: "claude-sonnet-4-6", dollars: 0.002955 },
      { day: "2030-03-01", model: "tuned", agent: agentOf(1), dollarsSaved: 0 },
      { day: "2030-03-02", model: null, agent: { input: 300, dollars: null }, dollarsSaved: null },
      { day: "2030-03-02", model: "tuned", agent: agentOf(2) },
    ]);
    expect(total).toMatchObject({ agent: { calls: 5 }, dollars: null });
    expect(method).toContain("never outgrows");
    expect((await sessions.usage()).days).toEqual(days.slice(2));
    expect(await sessions.cost("own")).toMatchObject({ agent: agentOf(3), method });
  });

  test("counts a call once, through retries and conflicts in two processes", async () => {
    const first = await stores.open();
    const engines = [first, await stores.reopen(first)].map((opened) =>
      createEngine({ store: opened, config: { prices } }),
    );
    const both = engines.map((engine) => engine.sessions("acme"));
    const twice = [...both, ...both];
    await Promise.all(twice.map((sessions) => sessions.append("a", turn(), { idempotencyKey: "k" })));
    await Promise.all(twice.map((sessions, index) => sessions.append("b", turn(`Hi ${index}`))));
    const { version } = await both[0]!.sync("c", { format: "openai-chat", messages: [user("Hi")] });
    const messages = [...turn().messages, user("More")];
    await Promise.all(
      twice.map((sessions) => sessions.sync("c", { ...turn(), messages, contextVersion: version })),
    );
    await both[0]!.sync("c", { ...turn(), messages });

    await engines[1]!.flushUsage();
    expect((await both[0]!.usage()).total.agent).toEqual(agentOf(6));
    const calls = await Promise.all(["a", "b", "c"].map(async (id) => (await both[1]!.cost(id)).agent.calls));
    expect(calls).toEqual([1, 4, 1]);
  });

  test("has a call under the model that made it, when the next request is for another", async () => {
    const sessions = createEngine({ store: await stores.open() }).sessions("acme");
    const messages = [user("Hi")];
    let contextVersion: number | undefined;
    for (const [index, model] of ["first", "second", "third"].entries()) {
      const report = index === 0 ? {} : { usage, contextVersion: index === 1 ? contextVersion : undefined };
      contextVersion = (await sessions.sync("s", { format: "openai-chat", model, messages, ...report }))
        .version;
      messages.push(assistant(`Reply ${index}`), user("More"));
    }
    expect((await sessions.usage()).days.map(({ model }) => model)).toEqual(["first", "second"]);
  });

  test("takes the usage inside Pi's replies, but not that of a history from before", async () => {
    const sessions = createEngine({ store: await stores.open() }).sessions("acme");
    const piTurn = (index: number) => [
      { role: "user", content: `Ask ${index}`, timestamp: index },
      {
        role: "assistant",
        content: [{ type: "text", text: "Yes" }],
        model: "m",
        stopReason: "stop",
        timestamp: index + 1,
        usage: { input: 100 + index, output: 5, cacheRead: 0, cacheWrite: 0 },
      },
    ];
    for (const length of [3, 4, 4, 5])
      await sessions.sync("s", {
        format: "pi",
        messages: Array.from({ length }, (_, index) => piTurn(index)).flat(),
      });
    await sessions.append("s", { format: "pi", messages: piTurn(5) });
    expect((await sessions.usage()).days).toMatchObject([
      { model: "m", agent: { calls: 3, input: 103 + 104 + 105 } },
    ]);
  });

  test("goes with an exported log, odd numbers too, and is not added to a day again", async () => {
    const engine = createEngine({ store: await stores.open(), config: { prices, ttlSeconds: 1000 } });
    const [from, to] = [engine.sessions("from"), engine.sessions("to")];
    const most = Number.MAX_SAFE_INTEGER;
    const reply = {
      role: "assistant",
      content: [{ type: "text", text: "Yes" }],
      timestamp: 1e300,
      usage: { input: most, cacheRead: most, output: 1, server_tool_use: { web_search_requests: 1 } },
    };
    await from.append("s", { format: "pi", messages: [user("Hi"), reply] });
    await to.import("s", await from.export("s", { format: "log" }));
    expect(await to.cost("s")).toEqual(await from.cost("s"));
    expect([(await from.usage()).days.length, (await to.usage()).days.length]).toEqual([1, 0]);
  });

  test("makes no turn wait for a count, and outlasts a failed read", async () => {
    const opened = await stores.open();
    const engine = createEngine({ store: opened, config: { prices } });
    const [add, read] = [vi.spyOn(opened.counters, "add"), vi.spyOn(opened.counters, "read")];
    vi.useFakeTimers({ toFake: ["setTimeout"], shouldAdvanceTime: false });
    try {
      for (let index = 0; index < 5; index++) await engine.sessions("acme").append("s", turn());
      expect([...add.mock.calls, ...read.mock.calls]).toEqual([]);
    } finally {
      vi.useRealTimers();
    }
    read.mockRejectedValueOnce(new Error("away"));
    await engine.flushUsage();
    expect(add).not.toHaveBeenCalled();
    expect((await engine.sessions("acme").usage()).total.agent).toEqual(agentOf(5));
    expect(add).toHaveBeenCalledTimes(1);
  });

  test("reaches other processes by itself, and at a close", async () => {
    const server = await serverForTest({ store, runJobs: false });
    const other = await server.another();
    const calls = async () => (await call(other, "GET /v1/usage")).json.total.agent.calls;
    await call(server, "POST /v1/sessions/s/messages", { body: turn() });
    await expect.poll(calls, PATIENTLY).toBe(1);
    await call(server, "POST /v1/sessions/s/messages", { body: turn() });
    await server.closeApi();
    expect(await calls()).toBe(2);
  });

  test("keeps 50 models a day, for 400 days, whatever callers report", async () => {
    const opened = await stores.open();
    const engine = createEngine({ store: opened });
    const sessions = engine.sessions("acme");
    for (let index = 0; index < 70; index++) {
      await sessions.configure("s", { model: ["__proto__", "a:b\0\ud800"][index] ?? `model ${index}` });
      await sessions.append("s", {
        ...turn(),
        usage: { prompt_tokens: 2 ** 52, completion_tokens: 2 ** 52 },
      });
      if (index % 30 === 0) await engine.flushUsage();
    }
    const { days, total } = await sessions.usage();
    expect([days.length, total.agent.calls]).toEqual([51, 70]);
    expect(days.slice(0, 3).map(({ model, agent }) => [model, agent.calls])).toEqual([
      ["(other)", 20],
      ["__proto__", 1],
      ["a:b\uFFFD\uFFFD", 1],
    ]);
    const { expiresAt } = (await Array.fromAsync(opened.counters.groups())).find(({ name }) =>
      name.startsWith("usage-day"),
    )!;
    expect(Math.ceil((expiresAt! - Date.now()) / DAY_MS)).toBe(400);
  });

  test("has the summarizer's calls under its model, and takes them off the saving", async () => {
    const config = { summarizer: { prices: { input: 1, output: 4 } } };
    const { server, model } = await serverWithModel({ store, config });
    const client = createClient({ baseUrl: server.url });
    await fill(server, "s");
    model.failNext(["apology", "apology"], "summary");
    await client.compact("s");

    const { days, summarizerTokens } = await client.usage();
    const { input, output, dollars } = days[0]!.summarizer;
    expect(days).toMatchObject([
      { model: "summarizer", summarizer: { calls: model.summaryRequests.length }, dollarsSaved: -dollars! },
    ]);
    expect(input).toBe(model.summaryRequests.reduce((sum, { inputTokens }) => sum + inputTokens, 0));
    expect([input + output, dollars]).toEqual([summarizerTokens, (input + 4 * output) / 1e6]);
    expect((await client.cost("s")).summarizer).toEqual(days[0]!.summarizer);
  });

  test("counts each proxied call when it ends, and not again with the next request", async () => {
    const upstream = await startScriptedUpstream((response, index) => {
      if (index % 2 === 0) return void response.end(JSON.stringify({ choices: [], usage }));
      beginStream(response).end(`${dataFrame({ choices: [], usage })}data: [DONE]\n\n`);
    });
    const server = await serverForTest({ store, config: { prices, upstream: { baseUrl: upstream.url } } });
    const messages = [user("Ask 0")];
    for (let index = 0; index < 3; index++) {
      await call(server, "POST /v1/sessions/s/chat/completions", {
        body: { model: "m", messages, stream: index === 1 },
      });
      messages.push(assistant(`Reply ${index}`), user("More"));
    }
    await call(server, "POST /v1/embeddings", { body: { model: "embedder", input: "text" } });
    expect((await call(server, "GET /v1/usage")).json.days).toMatchObject([
      { model: "embedder", agent: { calls: 1 } },
      { model: "m", agent: agentOf(3) },
    ]);
    expect((await call(server, "GET /v1/sessions/s/cost")).json.agent).toEqual(agentOf(2));
  });
});

test("CSV keeps a model's name as text", async () => {
  const server = await serverForTest({ now: () => Date.parse("2030-03-01") });
  const client = createClient({ baseUrl: server.url });
  for (const model of ['=SUM(1,2)"\r\nx', " @a;+b", "gpt-5"]) {
    await client.configure("s", { model, settings: model === "gpt-5" ? { prices } : undefined });
    await client.append("s", turn());
  }
  const unpriced = "1,300,600,100,100,unknown,0,0,0,0,0,0,unknown,unknown,unknown";
  expect((await client.usageCsv()).split("\r\n")).toEqual([
    expect.stringMatching(/^day,model,agent_calls,(\w+,){13}estimated_dollars_saved$/),
    `2030-03-01,"' @a;'+b",${unpriced}`,
    `2030-03-01,"'=SUM(1,2)""\uFFFD\uFFFDx",${unpriced}`,
    `2030-03-01,"gpt-5",1,300,600,100,100,${DOLLARS},0,0,0,0,0,0,${DOLLARS},${DOLLARS},0`,
    "",
  ]);
});

test.each([
  ["from=2030-02-30", "from: must be a day"],
  ["from=2030-02-02&to=2030-02-01", "must not be after"],
  ["from=2030-01-01&to=2031-01-02", "at most 366 days"],
])("the range %s is refused", async (query, cause) => {
  const server = await serverForTest();
  expect(await call(server, `GET /v1/usage?${query}`)).toMatchObject(
    refusal(400, "invalid_request", expect.stringContaining(cause)),
  );
});
