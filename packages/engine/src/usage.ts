import type { LogEvent } from "@turnfold/core";
import { messageOf, type TenantUsage, tenantUsageSchema } from "@turnfold/protocol";
import type { Observation } from "./ports/observer.ts";
import type { SessionKey } from "./ports/session-log.ts";
import type { Runtime } from "./runtime.ts";

const DAY_MS = 86_400_000;

const totalsGroup = ({ tenant }: Runtime): string => `usage:${tenant}`;
const todayGroup = ({ tenant, deps }: Runtime): string =>
  `tokens:${Math.floor(deps.now() / DAY_MS)}:${tenant}`;

export async function tokensSpentToday(runtime: Runtime): Promise<number> {
  return (await runtime.store.counters.read(todayGroup(runtime))).tokens ?? 0;
}

export async function readTenantUsage(runtime: Runtime): Promise<TenantUsage> {
  const [totals, summarizerTokensToday] = await Promise.all([
    runtime.store.counters.read(totalsGroup(runtime)),
    tokensSpentToday(runtime),
  ]);
  const zeros = Object.fromEntries(
    Object.keys(tenantUsageSchema.shape).map((name) => [name, 0]),
  ) as TenantUsage;
  return { ...zeros, ...totals, summarizerTokensToday };
}

/** Runs bookkeeping whose failure must not fail the command that has already been stored. */
export async function inBackground(
  { observe }: Runtime,
  during: string,
  work: Promise<unknown>,
): Promise<void> {
  await work.catch((error: unknown) =>
    observe({ type: "background_error", during, errorMessage: messageOf(error) }),
  );
}

/** Tells the observer, and adds to the tenant's usage. */
export async function report(runtime: Runtime, observation: Observation): Promise<void> {
  runtime.observe(observation);
  const { counters } = runtime.store;
  const amounts = amountsOf(observation);
  const additions = [
    amounts && counters.add(totalsGroup(runtime), amounts),
    observation.type === "tokens_spent" &&
      counters.add(todayGroup(runtime), { tokens: observation.tokens }, 2 * DAY_MS),
  ];
  await inBackground(
    runtime,
    "counting usage",
    Promise.all(additions.filter((addition) => addition instanceof Promise)),
  );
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
