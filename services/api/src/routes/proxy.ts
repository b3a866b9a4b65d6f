import { Readable } from "node:stream";
import { readUsage } from "@turnfold/formats";
import { type ContextPlan, TurnfoldError } from "@turnfold/protocol";
import { Agent } from "undici";
import type { Api, ApiContext } from "../api-context.ts";
import { EVENT_STREAM_HEADERS } from "../events/sse-frames.ts";
import { logFailure } from "../http/answer-errors.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { assertModelAllowed } from "../proxy/assert-model-allowed.ts";
import { complete } from "../proxy/complete.ts";
import { completionRequestSchema } from "../proxy/completion-request.ts";
import { bringsProviderKey, callerHeaders, upstreamHeaders } from "../proxy/forwarded-headers.ts";
import { recallUsage, rememberUsage } from "../proxy/pending-usage.ts";
import { relayAnswer } from "../proxy/relay-answer.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

export function proxyRoutes(app: Api, { engine, telemetry }: ApiContext): void {
  const { counters } = engine.store;
  // A model may think for many minutes. The caller's own timeout ends the call, by closing the connection.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  app.addHook("onClose", () => dispatcher.destroy());

  app.post(
    `${SESSION_PATH}/chat/completions`,
    {
      schema: {
        summary: "Call the tenant's upstream with the history compacted",
        description: "OpenAI's Chat Completions. The answer is the upstream's, streamed or whole.",
        params,
        body: completionRequestSchema,
      },
    },
    async (request, reply) => {
      const session = { tenant: request.caller.tenant, id: request.params.id };
      const { upstream } = engine.tenant(session.tenant);
      if (!upstream) {
        throw new TurnfoldError(
          "invalid_request",
          "The proxy has no upstream. Set TURNFOLD_UPSTREAM_URL, or upstream.baseUrl in the config file.",
        );
      }
      const lentKey = bringsProviderKey(request.headers) ? undefined : upstream.apiKey;
      if (lentKey) assertModelAllowed(request.body, upstream.models);
      const history = request.body.messages;
      const { answer, plan, addedUsage } = await complete({
        sessions: request.sessions,
        sessionId: session.id,
        request: request.body,
        source: request.jsonSource,
        report: await recallUsage(counters, session, history),
        upstream: {
          url: completionsUrl(upstream.baseUrl, request.url),
          headers: upstreamHeaders(request.headers, lentKey),
          dispatcher,
          signal: callerSignal(reply),
        },
        reserve: lentKey ? (tokens) => engine.reserveUpstreamTokens(session.tenant, tokens) : undefined,
      });

      async function onUsage(reported: unknown): Promise<void> {
        // With several choices the output count is their sum, and only one of them comes back.
        const usage = reported && (request.body.n ?? 1) === 1 ? readUsage(reported) : undefined;
        if (!usage) return;
        // A failure to store the usage must not fail the answer. The next context is then counted without it.
        await rememberUsage(counters, session, { ...usage, history, contextVersion: plan.version }).catch(
          (error: unknown) => logFailure(telemetry.logger, request, error),
        );
      }

      return reply
        .code(answer.status)
        .headers(callerHeaders(answer.headers, lentKey))
        .headers("batches" in answer ? EVENT_STREAM_HEADERS : {})
        .headers(contextHeaders(plan))
        .send(Readable.from(relayAnswer(answer, { hideUsage: addedUsage, onUsage }), { objectMode: false }));
    },
  );
}

/** The caller's query string goes along, for Azure's `api-version`, but cannot change the operator's. */
function completionsUrl(baseUrl: string, callerUrl: string): URL {
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/chat/completions`;
  for (const [name, value] of new URL(callerUrl, url).searchParams) {
    if (name !== "tenant" && !url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  return url;
}

function contextHeaders(plan: ContextPlan): Record<string, string> {
  return {
    "x-turnfold-context-tokens": String(plan.tokens),
    "x-turnfold-compacted": String(plan.compacted),
    "x-turnfold-degraded": String(plan.degraded),
    ...(plan.warnings.length > 0 && { "x-turnfold-warnings": plan.warnings.join(", ") }),
  };
}
