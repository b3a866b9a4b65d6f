import type { IncomingMessage } from "node:http";
import type { Tracer } from "@turnfold/engine";
import type { Logger } from "pino";
import type { ServedRequest } from "./http-metrics.ts";

export interface RequestSpan {
  traceId: string;
  /** Spans that `work` starts, now or later, become this one's children. */
  run(work: () => void): void;
  end(request: ServedRequest): void;
}

export interface Tracing extends Tracer {
  startRequest(request: IncomingMessage): RequestSpan;
  /** Sends what is still held. It never rejects. */
  close(): Promise<void>;
}

const PROTOCOLS = ["http/protobuf", "http/json"] as const;
export type OtlpProtocol = (typeof PROTOCOLS)[number];

/** Reads the standard `OTEL_*` variables. Without an endpoint in them, it loads nothing and answers `undefined`. */
export async function startTracing(logger: Logger): Promise<Tracing | undefined> {
  const { env } = process;
  const setting = (name: string): string | undefined =>
    env[`OTEL_EXPORTER_OTLP_TRACES_${name}`]?.trim() ||
    env[`OTEL_EXPORTER_OTLP_${name}`]?.trim() ||
    undefined;
  const endpoint = setting("ENDPOINT");
  if (!endpoint || env.OTEL_SDK_DISABLED?.toLowerCase() === "true" || env.OTEL_TRACES_EXPORTER === "none")
    return undefined;
  // For a URL that it cannot read, the exporter would turn to a port on this host.
  if (!/^https?:$/.test(URL.parse(endpoint)?.protocol ?? ""))
    throw new Error(
      "The OTLP endpoint in OTEL_EXPORTER_OTLP_ENDPOINT or …_TRACES_ENDPOINT must be an http:// or https:// URL",
    );
  const protocol = PROTOCOLS.find((known) => known === (setting("PROTOCOL") ?? PROTOCOLS[0]));
  if (!protocol)
    throw new Error(`The OTLP protocol is "${setting("PROTOCOL")}", but must be ${PROTOCOLS.join(" or ")}`);
  return (await import("./otlp-tracing.ts")).createOtlpTracing(protocol, logger);
}
