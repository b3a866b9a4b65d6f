import type { SessionStatus } from "@turnfold/protocol";
import type { Dependencies } from "../dependencies.ts";
import { modelOf, type SessionState, undosOf } from "../log/state.ts";
import { Thread } from "./thread.ts";

export function statusOf(
  { session, state, run, task, settings, gauge, deps }: Thread,
  id: string,
): SessionStatus {
  const { run: phase, draft, trigger } = state.machine.value;
  const { lastFailure } = state;
  const isRetrying = typeof phase !== "string";
  return {
    id,
    state: isRetrying ? "retrying" : phase,
    reason: run?.reason ?? (isRetrying ? "overflow" : undefined),
    isCompacting: run !== undefined,
    draft: draft === "failed" ? "none" : draft,
    version: session.version,
    leafId: state.leaf.id,
    contextTokens: gauge.tokens,
    contextWindow: settings.contextWindow,
    limit: settings.limit,
    format: session.config.format ?? null,
    model: modelOf(state.config) ?? null,
    messageCount: state.totals.messageCount,
    entryCount: session.entryCount,
    compactionId: state.totals.compactionId,
    undos: undosOf(session),
    redactions: session.redactions?.length ?? 0,
    degraded: state.totals.degraded,
    failing: lastFailure !== undefined && !lastFailure.overcome,
    paused: trigger !== "armed",
    lastFailure: lastFailure && { kind: lastFailure.kind, message: lastFailure.message, at: lastFailure.at },
    attempt: task && {
      number: task.attempt,
      outOf: Math.max(task.attempt, settings.retry.maxRetries + 1),
      dueAt: task.deadline === undefined ? task.dueAt : undefined,
    },
    autoCompactionEnabled: settings.enabled,
    skipBranchSummaryPrompt: settings.skipBranchSummaryPrompt,
    hasSummarizerModel: deps.hasSummarizerModel,
    metadata: session.config.metadata ?? {},
    createdAt: session.createdAt,
    updatedAt: session.updatedAt,
  };
}

export function statusOfState(state: SessionState, id: string, deps: Dependencies): SessionStatus {
  return statusOf(new Thread({ state, pathTo: () => undefined }, deps), id);
}
