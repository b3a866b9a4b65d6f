import { startApi } from "@turnfold/api";
import { dashboardDir, isDashboardBuilt } from "./dashboard-files.ts";
import type { ConfigOptions } from "./load-config.ts";
import { openService } from "./open-service.ts";
import type { StoreOptions } from "./open-store.ts";
import { stopSignal } from "./stop-signal.ts";

/** A summary that is still unwritten by then is taken up again at the next start. */
const DRAIN_MS = 20_000;

export interface ServeOptions extends StoreOptions, ConfigOptions {
  port: number;
  host: string;
  concurrency: number;
}

export async function serve(options: ServeOptions): Promise<void> {
  // Closed in reverse: requests end first, while the jobs that they wait for still run.
  await using stack = new AsyncDisposableStack();
  const { engine, telemetry } = await openService(options, stack);
  const isEmbedded = engine.store.kind === "sqlite";
  if (isEmbedded) {
    stack.adopt(await engine.startWork({ concurrency: options.concurrency }), (work) => work.close(DRAIN_MS));
  }
  const { host, port } = options;
  const api = await startApi({ engine, telemetry, host, port, ...(isDashboardBuilt() && { dashboardDir }) });
  stack.defer(() => api.close());

  const stopped = stopSignal();
  const server = engine.store.kind === "postgres" ? "PostgreSQL" : "Redis";
  const jobs = isEmbedded ? "embedded store" : `${server}; \`turnfold worker\` writes the summaries`;
  console.log(`Turnfold is listening on ${api.url} (${jobs})`);
  await stopped;
}
