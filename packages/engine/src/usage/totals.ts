import type { LogEvent } from "@turnfold/core";
import { type TenantUsage, tenantUsageSchema } from "@turnfold/protocol";
import { tokensUsedToday } from "../daily-tokens.ts";
import { inBackground } from "../in-background.ts";
import type { Observation } from "../ports/observer.ts";
import type { SessionKey } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";

/** Reading usage needs no profile, so it works for a tenant that this process cannot serve. */
export type UsageSource = Pick<Runtime, "tenant" | "store" | "meter"> & {
  deps: Pick<Runtime["deps"], "now">;
};

const totalsGroup = ({ tenant }: UsageSource): string => `usage:${tenant}`;

export async function readTotals(runtime: UsageSource): Promise<TenantUsage> {
  const [totals, summarizerTokensToday] = await Promise.all([
    runtime.store.counters.read(totalsGroup(runtime)),
    tokensUsedToday(runtime, "summarizerTokensPerDay"),
  ]);
  const zeros = Object.fromEntries(
    Object.keys(tenantUsageSchema.shape).map((name) => [name, 0]),
  ) as TenantUsage;
  return { ...zeros, ...totals, summarizerTokensToday };
}

/** Tells the observer, and adds to the tenant's usage. */
export async function report(runtime: Runtime, observation: Observation): Promise<void> {
  runtime.observe(observation);
  const amounts = amountsOf(observation);
  if (amounts)
    await inBackground(runtime, "counting usage", runtime.store.counters.add(totalsGroup(runtime), amounts));
}

function amountsOf(observation: Observation): Partial<TenantUsage> | undefined {
  switch (observation.type) {
    case "compaction_ended":
      if (observation.outcome === "failed") return { failed: 1 };
      if (observation.outcome !== "committed") return undefined;
      if (observation.isFold && !observation.draftHit) return { folds: 1 };
      return {
        compactions: 1,
        folds: Number(observation.isFold),
        draftHits: Number(observation.draftHit),
        degraded: Number(observation.degraded),
      };
    case "draft_unused":
      return { draftsUnused: 1 };
    case "tokens_spent":
      return { summarizerTokens: observation.tokens };
    case "waited":
      return { waits: 1, waitedMs: observation.waitedMs };
    default:
      return undefined;
  }
}

export async function reportEvents(
  runtime: Runtime,
  { tenant, id }: SessionKey,
  events: readonly LogEvent[],
): Promise<void> {
  for (const event of events) {
    if (event.type === "call_counted" && !event.isMetered)
      runtime.meter.add(runtime, event.model, event.tally);
    const observation = observationOf({ tenant, id }, event);
    if (observation) await report(runtime, observation);
  }
}

function observationOf(session: SessionKey, event: LogEvent): Observation | undefined {
  switch (event.type) {
    case "compaction_started":
      return { type: event.type, session, compactionId: event.run.id, reason: event.run.reason };
    case "compaction_ended": {
      const { run, outcome, draftHit = false, degraded = false } = event;
      return {
        type: event.type,
        session,
        compactionId: run.id,
        reason: run.reason,
        outcome,
        draftHit,
        degraded,
        isFold: event.isFold ?? false,
        durationMs: event.at - run.startedAt,
      };
    }
    case "draft_dropped":
      return event.why === "failed" || event.why === "committed"
        ? undefined
        : { type: "draft_unused", session, compactionId: event.taskId };
    default:
      return undefined;
  }
}
