import { setFlagsFromString } from "node:v8";
import { createEngine, type Engine } from "@turnfold/engine";
import { createTelemetry, startTracing, type Telemetry } from "@turnfold/telemetry";
import { type ConfigOptions, loadConfig } from "./load-config.ts";
import { openStore, type StoreOptions } from "./open-store.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

function readLogLevel(): string {
  const level = process.env.TURNFOLD_LOG_LEVEL || "info";
  if (LOG_LEVELS.includes(level)) return level;
  throw new Error(`TURNFOLD_LOG_LEVEL is "${level}", but must be one of ${LOG_LEVELS.join(", ")}`);
}

/** The set-up that `serve` and `worker` share. The store is closed with `stack`. */
export async function openService(
  options: StoreOptions & ConfigOptions,
  stack: AsyncDisposableStack,
  { isWorker = false } = {},
): Promise<{ engine: Engine; telemetry: Telemetry }> {
  // On a large machine, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  // These come first, so that a bad setting leaves no data folder behind.
  const telemetry = createTelemetry({ logLevel: readLogLevel() });
  const tracing = await startTracing(telemetry.logger);
  // Closed last, so that the spans of the drain are sent too.
  stack.defer(() => tracing?.close());
  const configured = await loadConfig(options);
  const store = await openStore(options, stack, {
    onError: (error) => telemetry.logger.warn(error.message),
    isWorker,
  });
  return {
    engine: createEngine({
      ...configured,
      store,
      env: process.env,
      observer: telemetry.observer,
      tracer: tracing,
    }),
    telemetry: { ...telemetry, tracing },
  };
}
