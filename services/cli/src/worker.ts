import { startWorker } from "@turnfold/worker";
import type { ConfigOptions } from "./load-config.ts";
import { openService } from "./open-service.ts";
import { stopSignal } from "./stop-signal.ts";

export interface WorkerOptions extends ConfigOptions {
  redis: string;
  concurrency: number;
}

export async function worker(options: WorkerOptions): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const { engine } = await openService(options, stack);
  const { concurrency } = options;
  stack.adopt(await startWorker({ engine, concurrency }), (running) => running.close());

  const stopped = stopSignal();
  console.log(`Turnfold worker is ready (concurrency ${concurrency})`);
  await stopped;
}
