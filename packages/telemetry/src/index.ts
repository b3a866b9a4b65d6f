export type { Logger } from "pino";
export * from "./create-telemetry.ts";
export * from "./describe-error.ts";
export * from "./fleet-metrics.ts";
export type { ServedRequest } from "./http-metrics.ts";
