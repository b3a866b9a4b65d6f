import { AsyncLocalStorage } from "node:async_hooks";
import {
  type Context,
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import { setGlobalErrorHandler, W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import type { Logger } from "pino";
import { describeError } from "./describe-error.ts";
import type { OtlpProtocol, Tracing } from "./tracing.ts";

const KINDS = { consumer: SpanKind.CONSUMER, client: SpanKind.CLIENT };
/** A collector that is down fails every batch. */
const FAILURE_LOG_EVERY_MS = 60_000;
/** Longer than any valid id. A refused request's may be longer still. */
const MOST_ATTRIBUTE_CHARACTERS = 256;

function fail(span: Span, type: string): void {
  span.setAttribute("error.type", type).setStatus({ code: SpanStatusCode.ERROR });
}

export function createOtlpTracing(protocol: OtlpProtocol, logger: Logger): Tracing {
  let failureLoggedAt = -Infinity;
  function logFailure(error: unknown): void {
    if (performance.now() - failureLoggedAt < FAILURE_LOG_EVERY_MS) return;
    failureLoggedAt = performance.now();
    const { type, code } = describeError(error);
    logger.warn({ error: { type, code } }, "spans could not be sent");
  }
  setGlobalErrorHandler(logFailure);

  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "turnfold" }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanLimits: { attributeValueLengthLimit: MOST_ATTRIBUTE_CHARACTERS },
    spanProcessors: [
      new BatchSpanProcessor(protocol === "http/json" ? new JsonExporter() : new ProtobufExporter()),
    ],
  });
  const tracer = provider.getTracer("turnfold");
  const propagator = new W3CTraceContextPropagator();
  const running = new AsyncLocalStorage<Context>();
  const contextIn = (headers: object): Context =>
    propagator.extract(ROOT_CONTEXT, headers, defaultTextMapGetter);

  return {
    async inSpan(name, { kind, attributes, parent }, work) {
      const context =
        parent === undefined ? (running.getStore() ?? ROOT_CONTEXT) : contextIn({ traceparent: parent });
      const span = tracer.startSpan(name, { kind: KINDS[kind], attributes }, context);
      try {
        return await running.run(trace.setSpan(context, span), work, {
          describe: (more) => span.setAttributes(more),
          fail: (type) => fail(span, type),
        });
      } catch (error) {
        const { type, code = type } = describeError(error);
        fail(span, code);
        throw error;
      } finally {
        span.end();
      }
    },

    traceparent() {
      const headers: { traceparent?: string } = {};
      propagator.inject(running.getStore() ?? ROOT_CONTEXT, headers, defaultTextMapSetter);
      return headers.traceparent;
    },

    startRequest({ method = "", headers }) {
      const context = contextIn(headers);
      const span = tracer.startSpan(method, { kind: SpanKind.SERVER }, context);
      return {
        traceId: span.spanContext().traceId,
        run: (work) => running.run(trace.setSpan(context, span), work),
        end({ route, status, requestId, tenant, session }) {
          span.updateName(`${method} ${route}`).setAttributes({
            "http.request.method": method,
            "http.route": route,
            "http.response.status_code": status,
            "turnfold.request_id": requestId,
            "turnfold.tenant": tenant,
            "turnfold.session": session,
          });
          if (status >= 500) fail(span, String(status));
          span.end();
        },
      };
    },

    close: () => provider.shutdown().catch(logFailure),
  };
}
