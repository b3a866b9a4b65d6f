import type { Observer } from "@turnfold/engine";
import { type DestinationStream, type Logger, pino } from "pino";
import { collectDefaultMetrics, Registry } from "prom-client";
import { createEngineMetrics } from "./engine-metrics.ts";
import { createHttpMetrics, type ServedRequest } from "./http-metrics.ts";
import { logObservation } from "./log-observation.ts";
import type { Tracing } from "./tracing.ts";

export interface TelemetryOptions {
  /** A pino level, or `silent`. Default `info`; `debug` adds a line for each request. */
  logLevel?: string;
  /** Default: standard error, which leaves standard output to a command's result. */
  destination?: DestinationStream;
}

export interface Telemetry {
  logger: Logger;
  /** This process's metrics. */
  registry: Registry;
  /** Pass it to `createEngine`. */
  observer: Observer;
  observeRequest(request: ServedRequest): void;
  /** From `startTracing`. Pass it to `createEngine` too. */
  tracing?: Tracing;
}

export function createTelemetry(options: TelemetryOptions = {}): Telemetry {
  const logger = pino({ level: options.logLevel ?? "info" }, options.destination ?? process.stderr);
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const countObservation = createEngineMetrics(registry);
  const countRequest = createHttpMetrics(registry);

  return {
    logger,
    registry,
    observer(observation) {
      countObservation(observation);
      logObservation(logger, observation);
    },
    observeRequest(request) {
      countRequest(request);
      logger.debug(request, "request served");
    },
  };
}
