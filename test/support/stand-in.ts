/**
 * A strict stand-in for a model provider, on loopback: Chat Completions, Responses and Anthropic Messages.
 * Run alone, it takes its options as one JSON argument and prints its URL.
 */
import { once } from "node:events";
import { createServer } from "node:http";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { admit, windowOf } from "./stand-in/admit.ts";
import { answerCount } from "./stand-in/answer-count.ts";
import { anthropic } from "./stand-in/anthropic.ts";
import { composeAnswer } from "./stand-in/compose-answer.ts";
import { openAiChat } from "./stand-in/openai-chat.ts";
import { openAiResponses } from "./stand-in/openai-responses.ts";
import type { Fault, StandInOptions, StandInRequest } from "./stand-in/options.ts";
import { sendAnswer } from "./stand-in/send-answer.ts";
import { isJson, Rejection } from "./stand-in/wire.ts";
import type { Api } from "./stand-in/wire.ts";

export { countCacheMarkers } from "./stand-in/anthropic.ts";
export { countContext, findRejection } from "./stand-in/check-context.ts";
export type { ContextFormat } from "./stand-in/check-context.ts";
export { countTokens } from "./stand-in/count.ts";
export type * from "./stand-in/options.ts";
export type { Turn } from "./stand-in/wire.ts";
export { writeSummary } from "./stand-in/write-summary.ts";

type RequestKind = StandInRequest["kind"];

export interface StandIn {
  /** The base URL for OpenAI clients. It ends in `/v1`. */
  url: string;
  /** The base URL for Anthropic clients. */
  origin: string;
  options: StandInOptions;
  /** Every request, in order of arrival, rejected ones included. */
  requests: StandInRequest[];
  readonly summaryRequests: StandInRequest[];
  readonly agentRequests: StandInRequest[];
  /** Requests that broke a rule. Injected faults are not among them. */
  rejections: Array<{ request: StandInRequest; status: number; code: string | null; message: string }>;
  /** Queues faults, one for each coming request (of that kind, if one is given). */
  failNext(faults: Fault | Fault[], kind?: RequestKind): void;
  /** A standing fault, until `recover`. Queued faults come first. */
  failAlways(fault: Fault, kind?: RequestKind): void;
  recover(): void;
  /** Keeps summary requests waiting until the returned function is called. */
  holdSummaries(): () => void;
  close(): Promise<void>;
}

const COUNT_PATH = "/v1/messages/count_tokens";

const APIS: Record<string, Api> = {
  "/v1/chat/completions": openAiChat,
  "/v1/responses": openAiResponses,
  "/v1/messages": anthropic,
  [COUNT_PATH]: anthropic,
};

const AZURE_BASE_PATH = /^\/openai\/(?:v1|deployments\/[^/]+)/;

export async function startStandIn(initialOptions: StandInOptions = {}): Promise<StandIn> {
  const options = { ...initialOptions };
  const requests: StandInRequest[] = [];
  const rejections: StandIn["rejections"] = [];
  let faults: Array<{ fault: Fault; kind?: RequestKind; standing?: boolean }> = [];
  let held: Promise<void> | undefined;
  let served = 0;

  function takeFault(kind: RequestKind): Fault | undefined {
    const matching = faults.filter((planned) => (planned.kind ?? kind) === kind);
    const queued = matching.find((planned) => !planned.standing);
    faults = faults.filter((planned) => planned !== queued);
    return (queued ?? matching.at(-1))?.fault;
  }

  async function answerRequest(api: Api, request: StandInRequest, response: ServerResponse): Promise<void> {
    const serial = ++served;
    const fault = (request.fault = takeFault(request.kind));
    const isSummary = request.kind === "summary";
    if (isSummary) await held;
    const delayMs = (isSummary ? options.summaryDelayMs : undefined) ?? options.delayMs;
    if (delayMs) await sleep(delayMs, undefined, { ref: false });
    if (fault === "overflow") {
      const window = windowOf(request.model, options);
      throw api.overflow(window + 1, 0, window);
    }
    if (typeof fault === "object") {
      if (fault.retryAfterSeconds !== undefined) response.setHeader("retry-after", fault.retryAfterSeconds);
      const message = fault.message ?? (fault.status === 429 ? "Rate limit reached." : "The request failed.");
      throw new Rejection(message, fault.code, fault.status);
    }
    const answer = await composeAnswer(request, serial, options);
    await sendAnswer(response, { api, request, answer }, options);
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const api = APIS[incoming.url?.split("?")[0]?.replace(AZURE_BASE_PATH, "/v1") ?? ""];
    const request = await receive(incoming, api ?? openAiChat, options);
    requests.push(request);
    response.on("close", () => {
      request.hungUp = !response.writableEnded && request.fault !== "reset";
    });
    try {
      if (!api) throw new Rejection(`Invalid URL (${incoming.method} ${incoming.url})`, null, 404);
      if (incoming.url?.startsWith(COUNT_PATH)) return answerCount(request, response, options);
      admit(request, api, options);
      await answerRequest(api, request, response);
    } catch (error) {
      // A script that throws is the test's own bug. It is recorded, so that the test fails on it.
      const rejection = error instanceof Rejection ? error : new Rejection(String(error), null, 500);
      const { status, code, message } = rejection;
      if (!request.fault) rejections.push({ request, status, code, message });
      request.status = status;
      response.writeHead(status, { "content-type": "application/json" });
      const body = JSON.stringify((api ?? openAiChat).errorBody(rejection));
      const wrapped = {
        error: { message: "Provider returned error", code: status, metadata: { raw: body } },
      };
      const isWrapped = typeof request.fault === "object" && request.fault.behindGateway;
      response.end(isWrapped ? JSON.stringify(wrapped) : body);
    }
  }

  const server = createServer((incoming, response) => void serve(incoming, response));
  // Under load, a client could reuse a connection just as the default five seconds close it.
  server.keepAliveTimeout = 0;
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url: `${origin}/v1`,
    origin,
    options,
    requests,
    rejections,
    get summaryRequests() {
      return requests.filter((request) => request.kind === "summary");
    },
    get agentRequests() {
      return requests.filter((request) => request.kind === "agent");
    },
    failNext: (next, kind) => void faults.push(...[next].flat().map((fault) => ({ fault, kind }))),
    failAlways: (fault, kind) => void faults.push({ fault, kind, standing: true }),
    recover: () => void (faults = []),
    holdSummaries() {
      const { promise, resolve } = Promise.withResolvers<void>();
      held = promise;
      return resolve;
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

async function receive(
  incoming: IncomingMessage,
  api: Api,
  options: StandInOptions,
): Promise<StandInRequest> {
  // A body that is not JSON is rejected later, for naming no model.
  const parsed = await json(incoming).catch(() => undefined);
  const body = isJson(parsed) ? parsed : {};
  const request: StandInRequest = {
    api: api.name,
    path: incoming.url ?? "",
    kind: "agent",
    model: typeof body.model === "string" ? body.model : "",
    stream: body.stream === true && !options.ignoredFields?.includes("stream"),
    headers: incoming.headers,
    body,
    turns: [],
    get text() {
      return request.turns.map((turn) => turn.text).join("\n\n");
    },
    inputTokens: 0,
    hungUp: false,
  };
  return request;
}

if (import.meta.main) {
  const standIn = await startStandIn(JSON.parse(process.argv[2] ?? "{}") as StandInOptions);
  // Nobody can read the record from outside, and it would grow without end.
  setInterval(() => (standIn.requests.length = standIn.rejections.length = 0), 1000);
  console.log(standIn.url);
}
