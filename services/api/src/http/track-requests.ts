import { TurnfoldError } from "@turnfold/protocol";
import type { RequestSpan, Telemetry } from "@turnfold/telemetry";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Api, ApiContext } from "../api-context.ts";
import { requestIds } from "./request-ids.ts";

/** By convention, the status of a request whose caller left before the answer began. */
const CALLER_LEFT = 499;

export interface RequestTracker {
  /** Resolves when no request is running, or after `timeoutMs`. */
  drained(timeoutMs: number): Promise<void>;
}

/** Measures, logs and traces a request. */
export function observeRequest(
  telemetry: Telemetry,
  request: FastifyRequest,
  reply: FastifyReply,
): RequestSpan | undefined {
  const startedAt = performance.now();
  const span = telemetry.tracing?.startRequest(request.raw);
  reply.raw.once("close", () => {
    const served = {
      ...requestIds(request),
      traceId: span?.traceId,
      status: reply.raw.headersSent ? reply.raw.statusCode : CALLER_LEFT,
      seconds: (performance.now() - startedAt) / 1000,
    };
    telemetry.observeRequest(served);
    span?.end(served);
  });
  return span;
}

/** Observes every request that reaches the router, and refuses new ones once the server is closing. */
export function trackRequests(app: Api, { telemetry, closing }: ApiContext): RequestTracker {
  let running = 0;
  const idle = Promise.withResolvers<void>();

  app.addHook("onRequest", (request, reply, done) => {
    const span = observeRequest(telemetry, request, reply);
    running += 1;
    reply.raw.once("close", () => {
      running -= 1;
      if (running === 0 && closing.aborted) idle.resolve();
    });
    if (closing.aborted) done(new TurnfoldError("store_unavailable", "This server is shutting down."));
    else if (span) span.run(done);
    else done();
  });

  return {
    async drained(timeoutMs) {
      if (running === 0) return;
      const timer = setTimeout(idle.resolve, timeoutMs);
      await idle.promise;
      clearTimeout(timer);
    },
  };
}
