import type { ServerResponse } from "node:http";
import { brotliCompressSync, gzipSync, zstdCompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import type { TestServerOptions } from "../support/api.ts";
import { assistant, call, PATIENTLY, prose, refusal, serverForTest, subscribe, user } from "./requests.ts";
import { beginStream, startScriptedUpstream } from "./scripted-upstream.ts";

const event = (type: string, fields = {}) =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const TOO_LONG = {
  code: "context_length_exceeded",
  message: "Your input exceeds the context window of this model.",
};
const LONG = Array.from({ length: 41 }, (_, index) => (index % 2 ? assistant : user)(prose(index, 1000)));
const NAMED = { "x-turnfold-session": "s" };

async function setUp(
  answer: (response: ServerResponse, index: number) => void = (response) => response.end("{}"),
  config: (url: string) => TestServerOptions["config"] = () => ({}),
  store?: "redis",
) {
  const upstream = await startScriptedUpstream(answer);
  const origin = new URL(upstream.url).origin;
  const env = { TURNFOLD_UPSTREAM_URL: upstream.url, TURNFOLD_ANTHROPIC_URL: `${origin}/claude` };
  return { ...upstream, server: await serverForTest({ env, config: config(origin), store }) };
}

describe("a request", () => {
  test.each([
    ["GET /v1/models?limit=2", {}, "/v1/models?limit=2"],
    ["GET /v1/sessions/s/models/meta%2Fllama", {}, "/v1/models/meta%2Fllama"],
    ["GET /v1/models", { "anthropic-version": "2023-06-01" }, "/claude/v1/models"],
    ["POST /v1/messages/count_tokens?beta=true", {}, "/claude/v1/messages/count_tokens?beta=true"],
    ["POST /v1/sessions/s/v1/messages", { "anthropic-beta": "a,b" }, "/claude/v1/messages"],
    ["POST /v1/responses/input_tokens", {}, "/v1/responses/input_tokens"],
    [
      "POST /v1/deployments/d/chat/completions?api-version=1",
      {},
      "/v1/deployments/d/chat/completions?api-version=1",
    ],
    [
      "POST /openai/deployments/d/chat/completions",
      { "api-key": "k" },
      "/v1/openai/deployments/d/chat/completions",
    ],
  ])("%s reaches the upstream unchanged", async (route, headers, url) => {
    const { server, received } = await setUp();
    const body = route.startsWith("POST")
      ? '{"model":"m","new":{"id":1790123456789012345},"messages":[{"role":"user","content":"Hi"}]}'
      : undefined;
    expect(await call(server, route, { body, headers })).toMatchObject({ status: 200, text: "{}" });
    expect(received).toMatchObject([{ url, headers, body: body ?? "" }]);
  });

  test("whose history is with the provider is neither changed nor stored", async () => {
    const { server, received } = await setUp();
    const bodies = [
      [
        "responses",
        {
          previous_response_id: "resp_1",
          input: [{ type: "function_call_output", call_id: "c", output: "x" }],
        },
      ],
      ["responses", { conversation: "conv_1", input: "Hi" }],
      ["messages", { thread: { type: "continue" }, messages: [user("Hi")] }],
    ] as const;
    for (const [path, body] of bodies) {
      const { headers } = await call(server, `POST /v1/${path}`, { body, headers: NAMED });
      expect(headers["x-turnfold-bypassed"]).toBe("no_history");
      expect(received.at(-1)!.body).toBe(JSON.stringify(body));
    }
    expect((await call(server, "GET /v1/sessions")).json.sessions).toEqual([]);
  });

  test("may give its input as a string, which stays one unless it must be shortened", async () => {
    const { server, received } = await setUp();
    await call(server, "POST /v1/responses", { body: { model: "gpt-4o", input: "Hi" } });
    await call(server, "PUT /v1/sessions/s", { body: { contextWindow: 8000 } });
    await call(server, "POST /v1/sessions/s/responses", { body: { input: prose(1, 20_000) } });
    expect(received.map(({ body }) => JSON.parse(body).input)).toMatchObject(["Hi", [{ role: "user" }]]);
    expect(received[1]!.body).toContain("left out to fit");
  });

  test("may be compressed, within the limit, and so may its answer", async () => {
    const { server, received } = await setUp(
      (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync('{"a":1}')),
      () => ({ limits: { bodyBytes: 10_000 } }),
    );
    const send = (body: Buffer, encoding: string) =>
      call(server, "POST /v1/responses", { body, headers: { "content-encoding": encoding } });
    const text = '{"input":"Hi"}';
    for (const [encoding, compress] of Object.entries({
      gzip: gzipSync,
      br: brotliCompressSync,
      zstd: zstdCompressSync,
    })) {
      expect((await send(compress(text), encoding)).text).toBe('{"a":1}');
      expect(received.at(-1)!.body).toBe(text);
    }
    expect(await send(gzipSync(" ".repeat(1e6)), "gzip")).toMatchObject(
      refusal(413, "too_large", expect.stringContaining("bodyBytes")),
    );
    for (const encoding of ["gzip", "lzma"])
      expect(await send(Buffer.from(text), encoding)).toMatchObject(
        refusal(400, "invalid_request", expect.stringContaining("cannot be decompressed")),
      );
  });
});

describe("a stream", () => {
  const stream = (server: Parameters<typeof call>[0], path: string, body: object) =>
    subscribe(server, `POST /v1/${path}`, { body: { ...body, stream: true }, headers: NAMED });

  test("has its headers and pings before any data", async () => {
    const { server, received } = await setUp((response) => beginStream(response).flushHeaders());
    const { frames, ended } = await stream(server, "messages", { messages: [user("Hi")] });
    const sent = [": keep-alive\n\n", event("ping"), event("message_start", { message: {} })];
    for (const [index, frame] of sent.entries()) {
      received[0]!.response.write(frame);
      await expect.poll(() => frames().length, PATIENTLY).toBe(index + 1);
    }
    received[0]!.response.end();
    await ended;
    expect(frames().map(({ raw }) => `${raw}\n\n`)).toEqual(sent);
  });

  test("that overflows after its pings and its opening is retried unseen", async () => {
    const { server, received } = await setUp((response, index) => {
      const last =
        index === 0
          ? event("response.failed", { response: { error: TOO_LONG } })
          : event("response.completed");
      beginStream(response).end(`: ping\n\n${event("response.created", { response: { id: index } })}${last}`);
    });
    const { events, ended } = await stream(server, "responses", { input: LONG });
    await ended;
    expect(events()).toEqual([
      { type: "response.created", response: { id: 1 } },
      { type: "response.completed" },
    ]);
    expect(received[1]!.body.length).toBeLessThan(0.8 * received[0]!.body.length);
  });

  test("ends with an error event if the retry is refused", async () => {
    const { server } = await setUp((response, index) =>
      index === 0
        ? beginStream(response).end(`: ping\n\n${event("error", TOO_LONG)}`)
        : response.writeHead(429).end('{"error":{"message":"Slow down"}}'),
    );
    const { events, ended } = await stream(server, "responses", { input: LONG });
    await ended;
    expect(events()).toEqual([{ type: "error", error: { message: "Slow down" } }]);
  });

  test.each([
    ["chat/completions", `data: {"choices":[]}\n\ndata: ${JSON.stringify({ error: TOO_LONG })}\n\n`],
    [
      "responses",
      event("response.output_text.delta") + event("response.failed", { response: { error: TOO_LONG } }),
    ],
    [
      "messages",
      event("message_start") +
        event("message_delta", { delta: { stop_reason: "model_context_window_exceeded" } }),
    ],
  ])(
    "of %s that overflows after its first chunk is passed on, and the next request is smaller",
    async (path, frames) => {
      const { server, received } = await setUp((response, index) =>
        beginStream(response).end(index === 0 ? frames : ""),
      );
      const body = path === "responses" ? { input: LONG } : { messages: LONG };
      const first = await stream(server, path, body);
      await first.ended;
      expect([first.events().length, received.length]).toEqual([2, 1]);
      await (
        await stream(server, path, body)
      ).ended;
      expect(received[1]!.body.length).toBeLessThan(0.8 * received[0]!.body.length);
    },
  );
});

describe("a lent key", () => {
  const body = { model: "allowed", max_tokens: 100, messages: [user("Hi")], input: "Hi" };
  const config = (origin: string) => ({
    upstream: {
      baseUrl: origin,
      apiKey: "sk-openai",
      models: ["allowed"],
      anthropic: { baseUrl: origin, apiKey: "sk-claude" },
    },
    limits: { upstreamTokensPerDay: 1000 },
    tenants: { apart: { upstream: { baseUrl: `${origin}/own` } } },
  });

  test("goes in each API's own header, for listed models and paths alone", async () => {
    const { server, received } = await setUp(undefined, config);
    for (const path of ["/v1/responses", "/v1/messages", "/openai/deployments/allowed/chat/completions"])
      await call(server, `POST ${path}`, { body });
    expect(
      received.map(({ headers }) => [headers.authorization, headers["x-api-key"], headers["api-key"]]),
    ).toEqual([
      ["Bearer sk-openai", undefined, undefined],
      [undefined, "sk-claude", undefined],
      [undefined, undefined, "sk-openai"],
    ]);
    for (const path of ["responses", "messages", "embeddings", "responses/compact"])
      expect((await call(server, `POST /v1/${path}`, { body: { ...body, model: "dear" } })).status).toBe(403);
    expect((await call(server, "POST /v1/deployments/dear/chat/completions", { body })).status).toBe(403);
    const dear = { ...body, model: "dear" };
    expect((await call(server, "POST /v1/deployments/allowed/chat/completions", { body: dear })).status).toBe(
      403,
    );
    expect((await call(server, "GET /v1/models/%2e%2e")).status).toBe(400);
    expect(received).toHaveLength(3);
  });

  test.each([
    [
      "messages",
      {},
      event("message_start", { message: { usage: { input_tokens: 50, cache_read_input_tokens: 800 } } }) +
        event("message_delta", { usage: { input_tokens: null, output_tokens: 60 } }),
    ],
    [
      "responses",
      { previous_response_id: "resp_1" },
      event("response.completed", { response: { usage: { input_tokens: 850, output_tokens: 60 } } }),
    ],
  ])("is charged what a stream of %s reports", async (path, fields, frames) => {
    const { server } = await setUp((response) => beginStream(response).end(frames), config);
    const send = () => call(server, `POST /v1/${path}`, { body: { ...body, ...fields } });
    expect((await send()).status).toBe(200);
    expect(await send()).toMatchObject(refusal(429, "rate_limited", expect.stringContaining("has 90 of")));
  });

  test("is not used, nor its URL, for a tenant with an upstream of its own", async () => {
    const { server, received } = await setUp(undefined, config);
    const { key } = await server.createKey({ tenant: "apart" });
    expect(await call(server, "POST /v1/messages", { body, key })).toMatchObject(
      refusal(400, "invalid_request", expect.stringContaining("no upstream")),
    );
    await call(server, "POST /v1/responses", { body, key });
    expect(received.map(({ url, headers }) => [url, headers.authorization])).toEqual([
      ["/own/responses", undefined],
    ]);
  });
});

test("without the store, only a recently verified key with a provider key of its own goes upstream", async () => {
  const { server, received } = await setUp(
    undefined,
    (origin) => ({ upstream: { anthropic: { baseUrl: origin, apiKey: "sk-lent" } } }),
    "redis",
  );
  const [known, unused] = [await server.createKey({ tenant: "a" }), await server.createKey({ tenant: "a" })];
  const thinking = { type: "thinking", thinking: "Hm", signature: "signed" };
  const messages = [
    user("Hi"),
    { role: "assistant", content: [thinking, { type: "text", text: "Hello" }] },
    user("Go on"),
  ];
  const send = (key: string, headers: object = { "x-api-key": "sk-own" }) =>
    call(server, "POST /v1/messages", { body: { messages }, headers: { ...headers, "x-turnfold-key": key } });
  expect((await send(known.key)).headers["x-turnfold-bypassed"]).toBeUndefined();

  await server.redis!.kill();
  // By then the key's short cache has run out too.
  await expect.poll(async () => (await call(server, "GET /v1/me", known)).status, PATIENTLY).toBe(503);
  expect(await send(known.key)).toMatchObject({
    status: 200,
    headers: { "x-turnfold-bypassed": "store_unavailable" },
  });
  expect(received.map(({ body }) => body.includes("signed"))).toEqual([true, false]);
  expect((await send(known.key, {})).status).toBe(503);
  expect((await send(unused.key)).status).toBe(503);
  expect((await send(known.key.replace(/.$/, (last) => (last === "0" ? "1" : "0")))).status).toBe(401);
  expect(received).toHaveLength(2);
});
