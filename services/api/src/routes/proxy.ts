import type { UpstreamApi } from "@turnfold/engine";
import { sessionIdSchema } from "@turnfold/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Agent } from "undici";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { chatCompletions } from "../proxy/dialects/chat-completions.ts";
import { type ModelRequest, modelRequestSchema } from "../proxy/dialects/dialect.ts";
import { anthropicMessages } from "../proxy/dialects/messages.ts";
import { responses } from "../proxy/dialects/responses.ts";
import { proxyCall } from "../proxy/proxy-call.ts";
import { type UpstreamRoute, type UpstreamTarget, upstreamTargetOf } from "../proxy/upstream-target.ts";
import { SESSION_PATH } from "./session-path.ts";
import { callUpstream } from "../proxy/call-upstream.ts";
import { callerHeaders } from "../proxy/forwarded-headers.ts";

/** What clients put before an API's paths. `POST /v1/sessions/{id}/messages` is Turnfold's own. */
const MOUNTS: Record<UpstreamApi, string[]> = {
  anthropic: ["/v1", `${SESSION_PATH}/v1`],
  openai: ["/v1", SESSION_PATH, `${SESSION_PATH}/v1`, "/openai", "/v1/openai", `${SESSION_PATH}/openai`],
};
const PASSED_ON_SUMMARY = "Passed on to the upstream";
const DEPLOYMENT = "/deployments/:deployment";

/** Calls with no history to compact. Their dialect reads what they cost. */
const PASSED_ON = [
  { path: "/messages/count_tokens", dialect: anthropicMessages, isFree: true },
  { path: "/responses/input_tokens", dialect: responses, isFree: true },
  { path: "/responses/compact", dialect: responses, isFree: false },
  { path: "/embeddings", dialect: chatCompletions, isFree: false },
];

/** A segment of dots would lead to another path of the upstream, where a lent key must not go. */
const segmentSchema = z.string().regex(/[^.]/, "must be a name");

export function proxyRoutes(app: Api, context: ApiContext): void {
  // A model may think for many minutes. The caller's own timeout ends the call, by closing the connection.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  app.addHook("onClose", () => dispatcher.destroy());

  const targetOf = (request: FastifyRequest, reply: FastifyReply, route: UpstreamRoute): UpstreamTarget =>
    upstreamTargetOf(context.engine, request, route, { dispatcher, signal: callerSignal(reply) });

  function addRoutes(
    { method, api, path }: { method: "GET" | "POST"; api: UpstreamApi; path: string },
    schema: { summary: string; body?: z.ZodType },
    handle: (request: FastifyRequest, reply: FastifyReply, route: UpstreamRoute) => Promise<unknown>,
  ): void {
    // The OpenAPI document leaves out the other spellings of a path.
    const listedMounts = MOUNTS[api].slice(0, schema.summary === PASSED_ON_SUMMARY ? 1 : 2);
    const paths = /^\/(chat|embeddings)/.test(path) ? [path, DEPLOYMENT + path] : [path];
    for (const mount of MOUNTS[api]) {
      for (const fullPath of paths) {
        const url = mount + fullPath;
        const names = [...url.matchAll(/:(\w+)/g)].map(([, name]) => name!);
        const params = z.object(
          Object.fromEntries(names.map((name) => [name, name === "id" ? sessionIdSchema : segmentSchema])),
        );
        const hide = fullPath !== path || !listedMounts.includes(mount);
        app.route({
          method,
          url,
          config: { isProxy: true },
          schema: { ...schema, params, hide },
          async handler(request, reply) {
            await handle(request, reply, { api, path: fullPath, isAzure: mount.endsWith("/openai") });
            return reply;
          },
        });
      }
    }
  }

  for (const dialect of [chatCompletions, responses, anthropicMessages]) {
    const schema = { summary: `${dialect.title}, with the history compacted`, body: dialect.schema };
    addRoutes({ ...dialect, method: "POST" }, schema, async (request, reply, route) => {
      const body = request.body as ModelRequest;
      const target = targetOf(request, reply, route);
      const refusal = dialect.decline?.(body, request.headers);
      if (refusal) return void reply.code(400).send(refusal);
      return proxyCall(context, { request, reply, dialect, step: dialect.stepOf(body), target });
    });
  }

  for (const { path, dialect, isFree } of PASSED_ON) {
    const schema = { summary: PASSED_ON_SUMMARY, body: modelRequestSchema };
    addRoutes({ method: "POST", api: dialect.api, path }, schema, (request, reply, route) => {
      const target = { ...targetOf(request, reply, route), ...(isFree && { reserve: undefined }) };
      return proxyCall(context, { request, reply, dialect, step: undefined, target });
    });
  }

  for (const path of ["/models", "/models/:name"]) {
    addRoutes(
      { method: "GET", api: "openai", path },
      { summary: PASSED_ON_SUMMARY },
      async (request, reply, route) => {
        // Both APIs have these paths.
        const api = request.headers["anthropic-version"] ? "anthropic" : "openai";
        const { call, lentKey } = targetOf(request, reply, { ...route, api });
        const answer = await callUpstream(
          { ...call, headers: { ...call.headers, accept: "application/json" } },
          undefined,
        );
        void reply
          .code(answer.status)
          .headers(callerHeaders(answer.headers, lentKey))
          .send("body" in answer ? answer.body : undefined);
      },
    );
  }
}
