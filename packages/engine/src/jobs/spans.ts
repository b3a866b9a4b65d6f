import type { SummaryRequest } from "@turnfold/summarizer";
import type { JobHandler } from "../ports/job-queue.ts";
import type { Tracer } from "../ports/tracer.ts";

export function traceJobs(tracer: Tracer | undefined, handle: JobHandler): JobHandler {
  if (!tracer) return handle;
  return (job, signal) => {
    const attributes = {
      "turnfold.tenant": job.tenant,
      "turnfold.session": job.id,
      "turnfold.urgent": job.urgent,
    };
    const options = { kind: "consumer", attributes, parent: job.traceparent ?? null } as const;
    return tracer.inSpan(`${job.kind} job`, options, () => handle(job, signal));
  };
}

/** A span for each call, named and described as OpenTelemetry's conventions for generative AI have it. */
export function traceModelCalls(tracer: Tracer, model: string | undefined): SummaryRequest["aroundCall"] {
  const attributes = { "gen_ai.operation.name": "chat", "gen_ai.request.model": model };
  return (call) =>
    tracer.inSpan(`chat ${model}`, { kind: "client", attributes }, async (span) => {
      const outcome = await call();
      if (outcome.failure) span.fail(outcome.failure.kind);
      else {
        const { usage, ending } = outcome.completion;
        span.describe({
          "gen_ai.usage.input_tokens": usage && usage.input + usage.cacheRead + usage.cacheWrite,
          "gen_ai.usage.output_tokens": usage?.output,
          "turnfold.ending": ending,
        });
      }
      return outcome;
    });
}
