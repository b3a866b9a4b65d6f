import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import {
  assistant,
  call,
  PATIENTLY,
  prose,
  refusal,
  serverForTest,
  serverWithModel,
  subscribe,
  user,
} from "./requests.ts";
import { beginStream, dataFrame, startScriptedUpstream } from "./scripted-upstream.ts";

const PROXY = "POST /v1/sessions/s/chat/completions";
const hello = { model: "agent", messages: [user("Hello")] };
const delta = (content: string) => ({ choices: [{ index: 0, delta: { content } }] });
const usage = { prompt_tokens: 5000, completion_tokens: 7 };

describe.each(BEHAVIOR_STORES)("the proxy on %s", (store) => {
  async function withUpstream(answer: Parameters<typeof startScriptedUpstream>[0]) {
    const upstream = await startScriptedUpstream(answer);
    const config = { upstream: { baseUrl: `${upstream.url}/?deployment=fixed`, apiKey: "sk-tenant" } };
    return { upstream, server: await serverForTest({ store, config }) };
  }

  test("passes unknown fields, large numbers, the query and the provider's headers", async () => {
    const { server, upstream } = await withUpstream((response) =>
      response
        .writeHead(200, { "x-request-id": "r1", "x-ratelimit-remaining-tokens": "9", "set-cookie": "a=b" })
        .end('{ "odd": 1 }'),
    );
    const body =
      '{"model":"agent","seed":9223372036854775807,"x":{"a":[1,"]\\",{"]},"messages":[{"role":"user","content":"a,\\\\","y":1}]}';
    const answer = await call(server, `${PROXY}?api-version=1&deployment=mine&tenant=default`, {
      body,
      headers: { "openai-beta": "b" },
    });

    expect(upstream.received).toMatchObject([
      {
        url: "/v1/chat/completions?deployment=fixed&api-version=1",
        body,
        headers: { "openai-beta": "b" },
      },
    ]);
    expect(answer).toMatchObject({
      text: '{ "odd": 1 }',
      headers: { "x-request-id": "r1", "x-ratelimit-remaining-tokens": "9", "x-turnfold-compacted": "false" },
    });
    expect(answer.headers["set-cookie"]).toBeUndefined();
  });

  test("sends the caller's provider key or the tenant's, and never a Turnfold key", async () => {
    const { server, upstream } = await withUpstream((response) => response.end("{}"));
    const { key } = await server.createKey({ tenant: "acme" });
    const cases: Array<[Record<string, string>, string | undefined]> = [
      [{ authorization: `Bearer ${key}` }, "Bearer sk-tenant"],
      [{ "x-turnfold-key": key, authorization: "Bearer sk-caller" }, "Bearer sk-caller"],
      [{ cookie: `other=1; turnfold_key=${key}`, authorization: "Bearer sk-caller" }, "Bearer sk-caller"],
      [{ "x-turnfold-key": key, "api-key": key }, "Bearer sk-tenant"],
      [{ "x-turnfold-key": key, "api-key": "azure-key" }, undefined],
    ];
    for (const [headers] of cases) await call(server, PROXY, { body: hello, headers });
    expect(upstream.received.map(({ headers }) => headers.authorization)).toEqual(
      cases.map(([, sent]) => sent),
    );
    expect(JSON.stringify(upstream.received.map(({ headers }) => headers))).not.toMatch(
      /tfk_|cookie|turnfold/,
    );
  });

  test("streams each event as it comes, hides the usage that it asked for, and counts it on any process", async () => {
    const { server, upstream } = await withUpstream((response, index) => {
      if (index > 0) return void response.end("{}");
      beginStream(response).write(`: thinking\n\n${dataFrame({ ...delta("Hi"), usage: null })}`);
    });
    const stream = await subscribe(server, PROXY, { body: { ...hello, stream: true } });
    await expect.poll(stream.events, PATIENTLY).toEqual([delta("Hi")]);
    expect(JSON.parse(upstream.received[0]!.body).stream_options).toEqual({ include_usage: true });
    upstream.received[0]!.response.end(`${dataFrame({ choices: [], usage })}data: [DONE]\n\n`);
    await stream.ended;
    expect(stream.frames().map(({ raw }) => raw)).toEqual([
      ": thinking",
      dataFrame(delta("Hi")).trim(),
      "data: [DONE]",
    ]);

    const messages = [...hello.messages, assistant("Hi"), user("More")];
    const next = await call(await server.another(), PROXY, { body: { ...hello, messages } });
    expect(Number(next.headers["x-turnfold-context-tokens"])).toBeGreaterThan(5007);
  });

  test("shows the usage to a caller that asked, and does not apply it to another branch", async () => {
    const frames = `${dataFrame({ ...delta("Hi"), usage: null })}${dataFrame({ choices: [], usage })}data: [DONE]\n\n`;
    const { server } = await withUpstream((response) => beginStream(response).end(frames));
    const body = { ...hello, stream: true, stream_options: { include_usage: true } };
    expect((await call(server, PROXY, { body })).text).toBe(frames);
    const messages = [user("Edited"), assistant("Hi"), user("More")];
    const next = await call(server, PROXY, { body: { ...body, messages } });
    expect(Number(next.headers["x-turnfold-context-tokens"])).toBeLessThan(200);
  });

  test("stops asking for usage where the upstream refuses the field", async () => {
    const { server } = await serverWithModel({ store }, { unsupportedFields: ["stream_options"] });
    const answer = await call(server, PROXY, { body: { ...hello, stream: true } });
    expect(answer).toMatchObject({ status: 200, text: expect.stringContaining("[DONE]") });
  });

  test.each(["before", "during"])(
    "cancels the upstream call when the caller leaves %s the answer",
    async (when) => {
      const { server, upstream } = await withUpstream((response) => {
        if (when === "during") beginStream(response).write(dataFrame(delta("Hi")));
      });
      const caller = new AbortController();
      const stream = subscribe(server, PROXY, {
        body: { ...hello, stream: true },
        signal: caller.signal,
      }).catch(() => {});
      await (when === "during" ? stream : expect.poll(() => upstream.received.length, PATIENTLY).toBe(1));
      caller.abort();
      await expect.poll(() => upstream.received[0]!.response.destroyed, PATIENTLY).toBe(true);
      expect(server.logs.filter((line) => line.includes("request failed"))).toEqual([]);
    },
  );

  test("a stream that the upstream breaks off does not look complete", async () => {
    const { server, upstream } = await withUpstream((response) =>
      beginStream(response).write(dataFrame(delta("Hi"))),
    );
    const stream = await subscribe(server, PROXY, { body: { ...hello, stream: true } });
    upstream.received[0]!.response.destroy();
    await stream.ended;
    expect(stream.response.complete).toBe(false);
  });

  test("retries an overflow that comes as a stream's first event", async () => {
    const error = {
      code: 400,
      message:
        "This model's maximum context length is 6000 tokens. However, your messages resulted in 8000 tokens.",
    };
    const { server, upstream } = await withUpstream((response, index) =>
      beginStream(response).end(dataFrame(index === 0 ? { error } : delta("Hi"))),
    );
    const messages = Array.from({ length: 21 }, (_, turn) =>
      turn % 2 ? assistant(prose(turn, 750)) : user(`Go ${turn}`),
    );
    const answer = await call(server, PROXY, { body: { ...hello, messages, stream: true } });
    expect(answer).toMatchObject({
      text: dataFrame(delta("Hi")),
      headers: { "x-turnfold-compacted": "true" },
    });
    expect(JSON.parse(upstream.received[1]!.body).messages.at(-1)).toEqual(messages.at(-1));
  });

  test("the SDK shows an upstream's error and Turnfold's own", async () => {
    const { server, model } = await serverWithModel({ store });
    const client = new OpenAI({ baseURL: `${server.url}/v1/sessions/s`, apiKey: "sk-caller", maxRetries: 0 });
    const create = (role: string) =>
      client.chat.completions.create({ model: "agent", messages: [{ role: role as "user", content: "Hi" }] });

    model.failNext({ status: 429, retryAfterSeconds: 7, code: "rate_limit_exceeded" });
    const limited = await create("user").catch((error) => error);
    expect(limited).toBeInstanceOf(OpenAI.RateLimitError);
    expect([limited.code, limited.headers.get("retry-after")]).toEqual(["rate_limit_exceeded", "7"]);
    await expect(create("wizard")).rejects.toMatchObject({
      code: "invalid_request",
      message: expect.stringMatching(/^400 messages\[0\]/),
    });
    expect(model.requests).toHaveLength(1);
  });

  test("an overflow that no compaction cures ends in an error", async () => {
    const { server, model } = await serverWithModel({ store });
    model.failAlways("overflow", "agent");
    const answer = await call(server, PROXY, { body: hello });
    expect([400, 422]).toContain(answer.status);
    expect(model.agentRequests.length).toBeLessThanOrEqual(3);
  });

  test("a redirect, a dead upstream and a missing one are each named", async () => {
    const { server, upstream } = await withUpstream((response) =>
      response.writeHead(307, { location: "/elsewhere" }).end(),
    );
    const failed = (text: string) => refusal(502, "upstream_failed", expect.stringContaining(text));
    expect(await call(server, PROXY, { body: hello })).toMatchObject(failed("redirect"));
    expect(upstream.received).toHaveLength(1);
    upstream.close();
    expect(await call(server, PROXY, { body: hello })).toMatchObject(failed("did not answer"));
    expect(await call(await server.another({ config: {} }), PROXY, { body: hello })).toMatchObject(
      refusal(400, "invalid_request", expect.stringContaining("TURNFOLD_UPSTREAM_URL")),
    );
  });
});
