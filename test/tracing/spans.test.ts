import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { turns, user, WINDOW } from "../engine/harness.ts";
import { type CommandOptions, runCommand, startServe, startWorkerProcess } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startStandIn } from "../support/stand-in.ts";

const [TRACE, CALLER] = ["4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"];
const SECRET = "the-word-is-swordfish";

interface OtlpSpan {
  name: string;
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  status: { code: number };
  attributes: Array<{ key: string; value: object }>;
}

/** Batches go out only at shutdown, so what arrives was flushed. */
async function startReceiver(status = 200) {
  const received: Array<{ path?: string; type?: string; body: Buffer }> = [];
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      received.push({ path: request.url, type: request.headers["content-type"], body });
      response.writeHead(status).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    OTEL_BSP_SCHEDULE_DELAY: "600000",
  };
  const spans = () =>
    received
      .flatMap(({ body }): OtlpSpan[] => JSON.parse(String(body)).resourceSpans[0].scopeSpans[0].spans)
      .map((span) => ({
        ...span,
        attributes: Object.fromEntries(
          span.attributes.map(({ key, value }) => [key, Object.values(value)[0]]),
        ),
      }));
  return { env, received, spans };
}

const post = (url: string, body: object, flags = "01") =>
  fetch(url, {
    method: "POST",
    headers: { traceparent: `00-${TRACE}-${CALLER}-${flags}`, "x-turnfold-session": "s" },
    body: JSON.stringify(body),
  });

const serveEmbedded = (options: CommandOptions) => startServe(["--data", scratchFolder({})], options);

it("follows a proxied request through its job in another process to both model calls", async () => {
  const [receiver, standIn, redis] = await Promise.all([startReceiver(), startStandIn(), startRedis()]);
  onTestFinished(() => Promise.all([standIn.close(), redis.stop()]).then(() => {}));
  const env = {
    ...receiver.env,
    TURNFOLD_SUMMARY_MODEL: "writer",
    OPENAI_BASE_URL: standIn.url,
    TURNFOLD_UPSTREAM_URL: standIn.url,
    TURNFOLD_LOG_LEVEL: "debug",
  };
  await using api = await startServe(["--redis", redis.url], { env });
  await using worker = await startWorkerProcess(["--redis", redis.url], { env });

  const session = `${api.url}/v1/sessions/s`;
  await fetch(session, { method: "PUT", body: JSON.stringify({ contextWindow: WINDOW }) });
  const messages = [user(SECRET), ...turns(14), user(SECRET)];
  const answer = await post(`${api.url}/v1/chat/completions`, { model: "agent", messages, stream: true });
  expect(answer.headers.get("x-turnfold-compacted")).toBe("true");
  await answer.text();
  await fetch(`${session}/recall?q=${SECRET}`);
  await post(`${session}/messages`, { format: SECRET, messages: [] });
  expect(receiver.received).toEqual([]);
  expect(await Promise.all([api.stop(), worker.stop()])).toMatchObject([{ code: 0 }, { code: 0 }]);

  const spans = receiver.spans();
  const named = (name: string) => spans.find((span) => span.name === name)!;
  const requestId = answer.headers.get("x-turnfold-request-id");
  const request = named("POST /v1/chat/completions");
  expect(request).toMatchObject({
    traceId: TRACE,
    parentSpanId: CALLER,
    attributes: { "turnfold.request_id": requestId },
  });
  const job = named("summary job");
  expect(job).toMatchObject({
    traceId: TRACE,
    parentSpanId: request.spanId,
    attributes: { "turnfold.session": "s" },
  });
  expect(named("chat writer")).toMatchObject({ traceId: TRACE, parentSpanId: job.spanId });
  // The split turn has a short call of its own, and either may end first.
  const inputs = spans.map(({ attributes }) => Number(attributes["gen_ai.usage.input_tokens"] ?? 0));
  expect(Math.max(...inputs)).toBeGreaterThan(1000);
  expect(named("upstream call")).toMatchObject({
    parentSpanId: request.spanId,
    attributes: { "http.response.status_code": 200, "turnfold.compacted": true },
  });
  expect(named("GET /v1/sessions/:id/recall").traceId).not.toBe(TRACE);
  expect(api.output()).toMatch(new RegExp(`"requestId":"${requestId}".*"traceId":"${TRACE}"`));
  expect(receiver.received.map(({ body }) => body).join()).not.toMatch(/swordfish|Question|says item/);
});

it("marks a failed model call without the provider's words, and keeps the retry in the trace", async () => {
  const receiver = await startReceiver();
  const model = createServer((_request, response) =>
    response
      .writeHead(500, { "content-type": "application/json" })
      .end(JSON.stringify({ error: { message: SECRET } })),
  );
  await once(model.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => model.close().closeAllConnections());
  const OPENAI_BASE_URL = `http://127.0.0.1:${(model.address() as AddressInfo).port}`;
  await using api = await serveEmbedded({
    env: { ...receiver.env, TURNFOLD_SUMMARY_MODEL: "writer", OPENAI_BASE_URL },
  });

  const settings = { retry: { maxRetries: 1, baseDelayMs: 1 } };
  await post(`${api.url}/v1/sessions/s/context`, {
    format: "openai-chat",
    contextWindow: WINDOW,
    messages: turns(14),
    settings,
  });
  await api.stop();

  const jobs = receiver.spans().filter(({ name }) => name === "summary job");
  expect(jobs).toMatchObject([{ traceId: TRACE }, { traceId: TRACE, parentSpanId: jobs[0]!.spanId }]);
  expect(receiver.spans().find(({ name }) => name === "chat writer")).toMatchObject({ status: { code: 2 } });
  expect(receiver.received.map(({ body }) => body).join()).not.toContain("swordfish");
});

it("sends protobuf by default, leaves out what the caller did not sample, and outlives a refusing collector", async () => {
  const receiver = await startReceiver(400);
  await using api = await serveEmbedded({
    env: { ...receiver.env, OTEL_EXPORTER_OTLP_PROTOCOL: undefined, OTEL_SERVICE_NAME: "folding-eu" },
  });
  await post(`${api.url}/v1/sessions/sampled/abort`, {});
  await post(`${api.url}/v1/sessions/left-out/abort`, {}, "00");
  expect(await api.stop()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("spans could not be sent"),
  });

  expect(receiver.received).toMatchObject([{ path: "/v1/traces", type: "application/x-protobuf" }]);
  expect(String(receiver.received[0]!.body)).toMatch(/folding-eu[^]*sampled/);
  expect(String(receiver.received[0]!.body)).not.toContain("left-out");
});

it("loads none of OpenTelemetry's SDK until an endpoint is set", async () => {
  const receiver = await startReceiver();
  const folder = scratchFolder({
    "watch.mjs": `import { registerHooks } from "node:module";
      registerHooks({ resolve(name, context, next) {
        if (/^@opentelemetry\\/(?!api$)/.test(name)) console.error("loaded", name);
        return next(name, context);
      } });`,
  });
  const loads = async (env: object) => {
    await using api = await serveEmbedded({
      env: { ...env, NODE_OPTIONS: `--import ${join(folder, "watch.mjs")}` },
    });
    await fetch(`${api.url}/healthz`);
    return (await api.stop()).stderr.includes("loaded");
  };
  expect(await loads({})).toBe(false);
  expect(await loads({ ...receiver.env, OTEL_SDK_DISABLED: "true" })).toBe(false);
  expect(receiver.received).toEqual([]);
  expect(await loads(receiver.env)).toBe(true);
});

it.each([
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: "no url" }, /must be an http/],
  [{ OTEL_EXPORTER_OTLP_PROTOCOL: "grpc" }, /must be http\/protobuf or http\/json/],
])("refuses to start with %o", async (wrong, message) => {
  const env = { ...(await startReceiver()).env, ...wrong };
  const exit = await runCommand(["serve", "--port", "0", "--data", scratchFolder({})], { env });
  expect(exit).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});
