import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { text } from "node:stream/consumers";
import OpenAI from "openai";
import { expect, it, onTestFinished } from "vitest";
import { startTestServer } from "../support/api.ts";

const UUID = /^[\da-f-]{36}$/;

async function start(options: Parameters<typeof startTestServer>[0] = {}) {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  const expectLogged = (requestId: string | null | undefined) =>
    expect.poll(() => server.logs.join()).toContain(`"requestId":"${requestId}"`);
  return { ...server, expectLogged };
}

it("gives each answer an id of its own, which is in its log line", async () => {
  const { url, expectLogged } = await start();
  await fetch(`${url}/v1/sessions/s`, { method: "PUT" });
  const paths = [
    "/healthz",
    "/nowhere",
    "/%zz",
    "/v1/sessions/gone",
    "/v1/sessions/s/events",
    "/v1/sessions/s/export",
    "/mcp",
  ];
  const ids = new Set();
  for (const path of paths) {
    const { headers, body } = await fetch(url + path, { headers: { "x-request-id": "mine" } });
    await body?.cancel();
    expect(headers.get("x-request-id"), path).toMatch(UUID);
    expect(headers.get("x-turnfold-request-id")).toBe(headers.get("x-request-id"));
    await expectLogged(headers.get("x-request-id"));
    ids.add(headers.get("x-request-id"));
  }
  expect(ids.size).toBe(paths.length);
});

it("gives one to the answer to broken HTTP", async () => {
  const { url, expectLogged } = await start();
  const idFor = async (sent: string) => {
    const answer = await text(connect(Number(new URL(url).port), "127.0.0.1").end(sent));
    return /^HTTP\/1.1 400[^]*x-request-id: (\S+)/.exec(answer)?.[1];
  };
  await expectLogged(await idFor("not http\r\n\r\n"));
  expect(await idFor("GET / HTTP/1.1\r\n\r\n")).toMatch(UUID);
});

it("lets a provider's own id reach the SDK, beside ours", async () => {
  const upstream = createServer((request, response) => {
    void text(request).then((body) => {
      const { stream, model } = JSON.parse(body);
      const headers = {
        "x-request-id": "req_provider",
        "content-type": stream ? "text/event-stream" : "application/json",
      };
      response.writeHead(model === "gone" ? 404 : 200, headers).end(stream ? "data: [DONE]\n\n" : "{}");
    });
  });
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => upstream.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(upstream.address() as AddressInfo).port}`;
  const { url, expectLogged } = await start({ config: { upstream: { baseUrl } } });
  const { completions } = new OpenAI({ baseURL: `${url}/v1`, apiKey: "sk-own", maxRetries: 0 }).chat;
  const request = { model: "agent", messages: [{ role: "user" as const, content: "Hello" }] };

  for (const stream of [false, true]) {
    const { request_id, response } = await completions.create({ ...request, stream }).withResponse();
    expect(request_id).toBe("req_provider");
    await expectLogged(response.headers.get("x-turnfold-request-id"));
  }
  await expect(completions.create({ ...request, model: "gone" })).rejects.toMatchObject({
    requestID: "req_provider",
  });
  await expect(completions.create({ ...request, messages: 7 as never })).rejects.toMatchObject({
    requestID: expect.stringMatching(UUID),
  });
});
