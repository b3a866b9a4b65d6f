import type { FastifyReply, FastifyRequest } from "fastify";
import { Agent } from "undici";
import type { Api, ApiContext } from "../api-context.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { addAtEachPath } from "../proxy/add-at-each-path.ts";
import { callUpstream } from "../proxy/call-upstream.ts";
import { chatCompletions } from "../proxy/dialects/chat-completions.ts";
import { type ModelRequest, modelRequestSchema } from "../proxy/dialects/dialect.ts";
import { anthropicMessages } from "../proxy/dialects/messages.ts";
import { responses } from "../proxy/dialects/responses.ts";
import { callerHeaders } from "../proxy/forwarded-headers.ts";
import { proxyCall } from "../proxy/proxy-call.ts";
import { type UpstreamRoute, type UpstreamTarget, upstreamTargetOf } from "../proxy/upstream-target.ts";

/** Calls with no history to compact. Their dialect reads what they cost. */
const PASSED_ON = [
  { path: "/messages/count_tokens", dialect: anthropicMessages, isFree: true },
  { path: "/responses/input_tokens", dialect: responses, isFree: true },
  { path: "/responses/compact", dialect: responses, isFree: false },
  { path: "/embeddings", dialect: chatCompletions, isFree: false },
];

export function proxyRoutes(app: Api, context: ApiContext): void {
  // A model may think for many minutes. The caller's own timeout ends the call, by closing the connection.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  app.addHook("onClose", () => dispatcher.destroy());

  const targetOf = (request: FastifyRequest, reply: FastifyReply, route: UpstreamRoute): UpstreamTarget =>
    upstreamTargetOf(request, route, { dispatcher, signal: callerSignal(reply) });

  for (const dialect of [chatCompletions, responses, anthropicMessages]) {
    const { api, path, schema, title } = dialect;
    const summary = `${title}, with the history compacted`;
    addAtEachPath(
      app,
      { method: "POST", api, path, body: schema, summary },
      async (request, reply, route) => {
        const body = request.body as ModelRequest;
        const target = targetOf(request, reply, route);
        const refusal = dialect.decline?.(body, request.headers);
        if (refusal) return void reply.code(400).send(refusal);
        return proxyCall(context, { request, reply, dialect, step: dialect.stepOf(body), target });
      },
    );
  }

  for (const { path, dialect, isFree } of PASSED_ON) {
    addAtEachPath(
      app,
      { method: "POST", api: dialect.api, path, body: modelRequestSchema },
      (request, reply, route) => {
        const target = { ...targetOf(request, reply, route), ...(isFree && { reserve: undefined }) };
        return proxyCall(context, { request, reply, dialect, step: undefined, target });
      },
    );
  }

  for (const path of ["/models", "/models/:name"]) {
    addAtEachPath(app, { method: "GET", api: "openai", path }, async (request, reply, route) => {
      // Both APIs have these paths.
      const api = request.headers["anthropic-version"] ? "anthropic" : "openai";
      const { call, lentKey } = targetOf(request, reply, { ...route, api });
      const answer = await callUpstream(call, undefined);
      void reply
        .code(answer.status)
        .headers(callerHeaders(answer.headers, lentKey))
        .send("body" in answer ? answer.body : undefined);
    });
  }
}
