import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { Readable } from "node:stream";
import { text as readText } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { startTestServer, type TestServer, type TestServerOptions } from "../support/api.ts";
import { type StandInOptions, startStandIn } from "../support/stand-in.ts";

export interface CallOptions {
  /** Text and bytes are sent as they are, a stream in chunks, and anything else as JSON. */
  body?: unknown;
  key?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Uses node:http, because fetch will not send a `Host` or an `Origin` of the test's choosing. */
export async function open(server: TestServer, route: string, options: CallOptions = {}) {
  const [method, path] = route.split(" ");
  const { body, key, signal } = options;
  const headers = { ...(key && { authorization: `Bearer ${key}` }), ...options.headers };
  const outgoing = request(server.url, { method, path, headers, signal });
  if (body instanceof Readable) body.pipe(outgoing);
  else outgoing.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  const [response] = await once(outgoing, "response");
  outgoing.on("error", () => {});
  return response as IncomingMessage;
}

export async function call(server: TestServer, route: string, options?: CallOptions) {
  const response = await open(server, route, options);
  const text = await readText(response);
  const isJson = text !== "" && response.headers["content-type"]?.startsWith("application/json");
  return { status: response.statusCode, headers: response.headers, text, json: isJson && JSON.parse(text) };
}

/** Reads an event stream into `frames` until it ends. */
export async function subscribe(server: TestServer, route: string, options?: CallOptions) {
  const response = await open(server, route, options);
  let text = "";
  response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
  response.on("error", () => {});
  const frames = () =>
    text
      .split("\n\n")
      .slice(0, -1)
      .map((raw) => ({ raw, id: /^id: (.*)$/m.exec(raw)?.[1], data: /^data: (.*)$/m.exec(raw)?.[1] }));
  return {
    response,
    frames,
    events: () => frames().flatMap(({ data }) => (data ? [JSON.parse(data)] : [])),
    ended: new Promise((resolve) => response.on("close", resolve)),
  };
}

export async function serverForTest(options?: TestServerOptions) {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  return server;
}

/** A server whose summarizer and upstream are one stand-in. */
export async function serverWithModel(options: TestServerOptions = {}, modelOptions?: StandInOptions) {
  const model = await startStandIn(modelOptions);
  onTestFinished(() => model.close());
  const env = {
    TURNFOLD_SUMMARY_MODEL: "summarizer",
    TURNFOLD_SUMMARY_WINDOW: "100000",
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: "sk-summarizer-key",
    TURNFOLD_UPSTREAM_URL: model.url,
  };
  return { model, server: await serverForTest({ ...options, env }) };
}

export const user = (content: string) => ({ role: "user", content });
export const assistant = (content: string) => ({ role: "assistant", content });
export const chat = (...messages: object[]) => ({ format: "openai-chat", messages });

/** About `tokens` tokens of text that differs with `seed`. */
export function prose(seed: number | string, tokens: number) {
  return `Note ${seed}:${" the quick brown fox jumps over the lazy dog.".repeat(tokens / 10)}`;
}

/** Makes a session with enough in it to compact, and answers its entry ids. */
export async function fill(server: TestServer, id: string, options: CallOptions = {}, text = "") {
  const path = `/v1/sessions/${encodeURIComponent(id)}`;
  const settings = { compaction: { keepRecentTokens: 500 }, retry: { baseDelayMs: 1 } };
  await call(server, `PUT ${path}`, { ...options, body: { contextWindow: 100_000, settings } });
  const messages = Array.from({ length: 12 }, (_, turn) => [
    user(`Question ${turn} about zebra${turn} ${text}`),
    assistant(prose(`${turn} ${text}`, 400)),
  ]).flat();
  const answer = await call(server, `POST ${path}/messages`, { ...options, body: chat(...messages) });
  if (answer.status !== 200) throw new Error(answer.text);
  return answer.json.entryIds as string[];
}

export const refusal = (status: number, code: string, message: unknown) => ({
  status,
  json: { error: { code, message } },
});

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { timeout: 20_000, interval: 20 };
