import { startApi } from "@turnfold/api";
import { createClient } from "@turnfold/client";
import { createTelemetry } from "@turnfold/telemetry";
import { buildDashboard, dashboardDir, isDashboardBuilt } from "../dashboard-files.ts";
import { openMemoryEngine } from "../open-memory-engine.ts";
import { stopSignal } from "../stop-signal.ts";
import { SESSION_ID, showExample } from "./show-example.ts";
import { showSaving } from "./show-saving.ts";

export interface DemoOptions {
  serve?: true;
  port: number;
}

export async function demo({ serve, port }: DemoOptions): Promise<void> {
  if (serve && !isDashboardBuilt()) {
    console.log("Building the dashboard…\n");
    buildDashboard();
  }

  await using stack = new AsyncDisposableStack();
  const telemetry = createTelemetry({ logLevel: "error" });
  // The engine gets no environment, so a model or key that happens to be set there is never called.
  const engine = await openMemoryEngine({ observer: telemetry.observer }, stack);
  const api = await startApi({ engine, telemetry, host: "127.0.0.1", port, ...(serve && { dashboardDir }) });
  stack.defer(() => api.close());

  console.log(`Started a Turnfold server on ${api.url}, in memory.`);
  await showExample(createClient({ baseUrl: api.url }));
  await showSaving();

  if (!serve) {
    console.log("\nRun the demo with --serve to explore this session in the dashboard.");
    return;
  }
  const stopped = stopSignal();
  console.log(`\nThe session is open at ${api.url}/#/sessions/${SESSION_ID} (Ctrl-C stops the server)`);
  await stopped;
}
