import type { TracedWork, Tracer } from "@turnfold/engine";
import type { UpstreamAnswer, UpstreamCall } from "./call-upstream.ts";
import type { PlannedStep } from "./plan-step.ts";

/** Gives each attempt a span, which lasts until the end of the upstream's answer. */
export function traceUpstream<Attempt>(
  tracer: Tracer | undefined,
  { url, method }: UpstreamCall,
  forward: (attempt: Attempt, span?: TracedWork) => Promise<void>,
): (attempt: Attempt) => Promise<void> {
  if (!tracer) return forward;
  const attributes = { "http.request.method": method, "server.address": url.hostname };
  return (attempt) =>
    tracer.inSpan("upstream call", { kind: "client", attributes }, (span) => forward(attempt, span));
}

export function describeAnswer(
  span: TracedWork,
  { status }: UpstreamAnswer,
  planned: PlannedStep | undefined,
): void {
  span.describe({
    "http.response.status_code": status,
    "turnfold.session": planned?.sessionId,
    "turnfold.context_tokens": planned?.plan.tokens,
    "turnfold.compacted": planned?.plan.compacted,
  });
  if (status >= 400) span.fail(String(status));
}
