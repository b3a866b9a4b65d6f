import { startWorker } from "@turnfold/worker";
import type { ConfigOptions } from "./load-config.ts";
import { openService } from "./open-service.ts";
import { stopSignal } from "./stop-signal.ts";

export interface WorkerOptions extends ConfigOptions {
  redis: string;
  postgres?: string;
  concurrency: number;
  metricsPort?: number;
  metricsHost?: string;
}

export async function worker(options: WorkerOptions): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const { engine, telemetry } = await openService(options, stack, { isWorker: true });
  const { concurrency, metricsPort: port, metricsHost: host } = options;
  const status = port === undefined ? undefined : { port, host };
  const running = await startWorker({ engine, telemetry, concurrency, status });
  stack.defer(() => running.close());

  const stopped = stopSignal();
  const metrics = running.statusUrl ? `, metrics at ${running.statusUrl}/metrics` : "";
  console.log(`Turnfold worker is ready (concurrency ${concurrency}${metrics})`);
  await stopped;
}
