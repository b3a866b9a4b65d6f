export type { Logger } from "pino";
export { createTelemetry, type Telemetry } from "./create-telemetry.ts";
export { describeError } from "./describe-error.ts";
export { readFleetMetrics } from "./fleet-metrics.ts";
export type { ServedRequest } from "./http-metrics.ts";
export { IdentifiedResponse, REQUEST_ID_HEADERS, requestIdOf } from "./identified-response.ts";
export { type RequestSpan, startTracing } from "./tracing.ts";
