import type { Config } from "@turnfold/engine";
import { describe, expect, test } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, open, PATIENTLY, prose, refusal, serverForTest, user } from "./requests.ts";
import { beginStream, dataFrame, startScriptedUpstream } from "./scripted-upstream.ts";

const PROXY = "POST /v1/sessions/s/chat/completions";
const LIMIT = 10_000;
const hello = { model: "small", messages: [user(prose(1, 1000))] };
const usage = {
  prompt_tokens: 3000,
  completion_tokens: 500,
  completion_tokens_details: { reasoning_tokens: 400 },
};
const ownKey = { authorization: "Bearer sk-caller" };
const text = (content: string) => dataFrame({ choices: [{ delta: { content } }] });

describe.each(BEHAVIOR_STORES)("the proxy on the server's key, on %s", (store) => {
  async function start(answer: Parameters<typeof startScriptedUpstream>[0], tenants?: Config["tenants"]) {
    const upstream = await startScriptedUpstream(answer);
    const config = {
      upstream: { baseUrl: upstream.url, apiKey: "sk-server", models: ["small"] },
      limits: { upstreamTokensPerDay: LIMIT },
      tenants,
    };
    const server = await serverForTest({ store, config });
    /** From the refusal of a call that cannot fit. */
    const spent = async () => {
      const tenant = await server.engine.tenant("default");
      const refused = await tenant.reserveUpstreamTokens(LIMIT + 1).catch(String);
      return LIMIT - Number(/has (\d+) of/.exec(refused as string)![1]);
    };
    return { upstream, server, spent };
  }

  test("serves only the listed models", async () => {
    const { server, upstream } = await start((response) => response.end("{}"));
    for (const other of [
      { model: "large" },
      { model: undefined },
      { models: ["large"] },
      { Model: "large" },
    ]) {
      expect(await call(server, PROXY, { body: { ...hello, ...other } })).toMatchObject(
        refusal(403, "forbidden", expect.stringContaining("upstream.models")),
      );
    }
    expect(upstream.received).toEqual([]);
  });

  test.each([
    ["the caller's", ownKey, undefined],
    ["the tenant's", {}, { default: { upstream: { apiKey: "sk-tenant" } } }],
  ])("does not bound %s own key", async (_whose, headers, tenants) => {
    const { server } = await start((response) => response.end("{}"), tenants);
    const body = { ...hello, model: "large", max_tokens: 2 * LIMIT };
    expect((await call(server, PROXY, { body, headers })).status).toBe(200);
  });

  test("keeps account headers with the owner of the key, in both directions", async () => {
    const account = { "openai-organization": "org", "openai-project": "project" };
    const { server, upstream } = await start((response) => response.writeHead(200, account).end("{}"));
    const lent = await call(server, PROXY, { body: hello, headers: account });
    const own = await call(server, PROXY, { body: hello, headers: { ...account, ...ownKey } });
    expect(JSON.stringify([lent.headers, upstream.received[0]!.headers])).not.toContain("openai-");
    expect([own.headers, upstream.received[1]!.headers]).toMatchObject([account, account]);
  });

  test("settles at the upstream's count, reasoning included, and at nothing after a refusal", async () => {
    const { server, spent } = await start((response, index) => {
      if (index === 0) response.writeHead(500).end("{}");
      if (index === 1) response.end(JSON.stringify({ usage }));
      if (index === 2)
        beginStream(response).end(`${text("Hi")}${dataFrame({ choices: [], usage })}data: [DONE]\n\n`);
    });
    for (const [stream, total] of [
      [false, 0],
      [false, 3500],
      [true, 7000],
    ] as const) {
      await call(server, PROXY, { body: { ...hello, stream } });
      expect(await spent()).toBe(total);
    }
    expect(await call(server, PROXY, { body: { ...hello, max_tokens: 1500, n: 2 } })).toMatchObject(
      refusal(429, "rate_limited", expect.stringContaining("limits.upstreamTokensPerDay")),
    );
  });

  test("holds a call's tokens while it runs, and bills what had come when the caller leaves", async () => {
    const { server, spent } = await start(
      (response) => void beginStream(response).write(text("word".repeat(500))),
    );
    const body = { ...hello, stream: true, max_tokens: 6000 };
    const running = await open(server, PROXY, { body });
    expect((await call(server, PROXY, { body })).status).toBe(429);
    running.destroy();
    await expect.poll(spent, PATIENTLY).toBe(Number(running.headers["x-turnfold-context-tokens"]) + 500);
  });

  test("bills the prompt of a call that is left before its answer, and nothing if the upstream is away", async () => {
    const leave = new AbortController();
    const { server, upstream, spent } = await start(() => leave.abort());
    await expect(call(server, PROXY, { body: hello, signal: leave.signal })).rejects.toThrow("aborted");
    const { contextTokens } = (await call(server, "GET /v1/sessions/s")).json;
    await expect.poll(spent, PATIENTLY).toBe(contextTokens);
    upstream.close();
    expect((await call(server, PROXY, { body: hello })).status).toBe(502);
    expect(await spent()).toBe(contextTokens);
  });
});
