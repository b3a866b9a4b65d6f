import type { QueueStats, Store } from "@turnfold/engine";
import { isStoreAway, type SessionService, type TenantUsage } from "@turnfold/protocol";
import { Counter, Gauge, Registry } from "prom-client";

/** Tenants past this many, in order of name, are summed under a label that no tenant can have. */
const MAX_TENANT_LABELS = 500;
const OTHER_TENANTS = "(other)";

const TENANT_TOTALS: Array<[name: string, help: string, read: (usage: TenantUsage) => number]> = [
  ["compactions", "Compactions committed", (usage) => usage.compactions],
  ["folds", "Compactions that needed no model call", (usage) => usage.folds],
  ["draft_hits", "Compactions whose draft was ready in time", (usage) => usage.draftHits],
  ["drafts_unused", "Drafts that were discarded", (usage) => usage.draftsUnused],
  ["degraded_summaries", "Degraded summaries", (usage) => usage.degraded],
  ["failed_compactions", "Compactions that failed", (usage) => usage.failed],
  ["waits", "Reads that waited for a summary", (usage) => usage.waits],
  ["waited_seconds", "Time that reads waited for a summary", (usage) => usage.waitedMs / 1000],
  ["summarizer_tokens", "Tokens spent on summaries", (usage) => usage.summarizerTokens],
];

export interface FleetSource {
  store: Store;
  sessions(tenant: string): SessionService;
}

/** The figures that all processes share, read from the store for one scrape. */
export async function readFleetMetrics(source: FleetSource): Promise<Registry> {
  const registry = new Registry();
  const storeUp = gauge(registry, "store_up", "Whether the store answered this scrape");
  try {
    addQueueStats(registry, await source.store.queue.stats());
    await addTenantTotals(registry, source);
    storeUp.set(1);
  } catch (error) {
    // An outage is when the process's own metrics matter most, so it must not fail the scrape.
    if (!isStoreAway(error)) throw error;
  }
  return registry;
}

function addQueueStats(registry: Registry, stats: QueueStats): void {
  const jobs = gauge(registry, "queue_jobs", "Jobs in the queue", ["state"]);
  for (const state of ["waiting", "active", "delayed", "stalled"] as const) jobs.set({ state }, stats[state]);
  gauge(registry, "queue_oldest_waiting_seconds", "Age of the oldest waiting job").set(
    stats.oldestWaitingMs / 1000,
  );
  gauge(registry, "queue_workers", "Processes that take jobs").set(stats.workers);
}

async function addTenantTotals(registry: Registry, source: FleetSource): Promise<void> {
  const tenants = (await source.store.log.tenants()).toSorted();
  const rows = await Promise.all(
    tenants.map(async (tenant, rank) => ({
      tenant: rank < MAX_TENANT_LABELS ? tenant : OTHER_TENANTS,
      usage: await source.sessions(tenant).usage(),
    })),
  );
  for (const [name, help, read] of TENANT_TOTALS) {
    const total = new Counter({
      name: `turnfold_tenant_${name}_total`,
      help: `${help}, over all processes`,
      labelNames: ["tenant"],
      registers: [registry],
    });
    for (const { tenant, usage } of rows) total.inc({ tenant }, read(usage));
  }
}

function gauge(registry: Registry, name: string, help: string, labelNames: string[] = []): Gauge {
  return new Gauge({ name: `turnfold_${name}`, help, labelNames, registers: [registry] });
}
