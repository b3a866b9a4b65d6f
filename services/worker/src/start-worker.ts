import type { Engine } from "@turnfold/engine";
import type { Telemetry } from "@turnfold/telemetry";
import { startStatusServer, type StatusAddress } from "./status-server.ts";

/** Short of the 30 s after which orchestrators commonly send SIGKILL. */
const DEFAULT_DRAIN_MS = 20_000;

export interface WorkerOptions {
  engine: Engine;
  concurrency: number;
  /** The one whose observer the engine was given. Without it the worker logs nothing and serves no status. */
  telemetry?: Telemetry;
  /** Where to serve health and metrics. By default the worker opens no port. */
  status?: StatusAddress;
  /** How long `close` waits for running jobs. One that is cut short is taken up by another worker. */
  drainMs?: number;
}

export interface RunningWorker {
  statusUrl: string | undefined;
  /** Drains. The store stays open, since it is the caller's. */
  close(): Promise<void>;
}

export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { engine, concurrency, telemetry, status, drainMs = DEFAULT_DRAIN_MS } = options;
  const logger = telemetry?.logger;
  for (const warning of (await engine.store.check({ withAddresses: true })).warnings) logger?.warn(warning);

  // The port comes first: if it is taken, no job has been started.
  const statusServer = status && telemetry && (await startStatusServer(engine.store, telemetry, status));
  const work = await engine.startWork({ concurrency }).catch(async (error: unknown) => {
    await statusServer?.close();
    throw error;
  });
  logger?.info({ concurrency, statusUrl: statusServer?.url }, "worker started");

  return {
    statusUrl: statusServer?.url,
    async close() {
      logger?.info({ drainMs }, "worker draining");
      await work.close(drainMs);
      await statusServer?.close();
      logger?.info("worker stopped");
    },
  };
}
