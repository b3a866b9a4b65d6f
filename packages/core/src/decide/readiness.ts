import { type SessionStatus, TurnfoldError, type Warning } from "@turnfold/protocol";
import { modelOf } from "../log/evolve.ts";
import type { Decision } from "./decision.ts";
import { cannotFit } from "./end-compaction.ts";
import { isOverLimit } from "./start-compaction.ts";

/** Whether the context is too large, and something that is running may change that. */
export function mustWait(decision: Decision): boolean {
  const { run, navigation } = decision.state;
  return run?.ceiling !== undefined || ((run ?? navigation) !== undefined && isOverLimit(decision));
}

/** Why a context is served as it is. It is `cannot_fit` if it is over the limit for no reason that the caller chose. */
export function warningsOf(decision: Decision): Warning[] | TurnfoldError {
  const { budget, state } = decision;
  if (mustWait(decision)) return ["compaction_running"];
  if (budget.limit === null) return ["window_unknown"];
  if (!isOverLimit(decision)) return [];
  if (!budget.enabled) return ["compaction_off"];
  const { trigger } = state.machine.value;
  if (trigger === "paused" || (trigger === "stalled" && state.lastFailure?.code !== "cannot_fit"))
    return ["compaction_paused"];
  const { code, message } = cannotFit(decision);
  return new TurnfoldError(code, message);
}

export function statusOf({ state, budget, gauge }: Decision, id: string): SessionStatus {
  const { run, draft } = state.machine.value;
  const phase = typeof run === "string" ? run : "retrying";
  return {
    id,
    state: phase,
    reason: state.run?.reason ?? (phase === "retrying" ? "overflow" : undefined),
    isCompacting: state.run !== undefined,
    draft: draft === "failed" ? "none" : draft,
    version: state.version,
    leafId: state.leaf.id,
    contextTokens: gauge.tokens,
    contextWindow: budget.contextWindow,
    limit: budget.limit,
    format: state.config.format ?? null,
    model: modelOf(state.config) ?? null,
    messageCount: state.totals.messageCount,
    entryCount: state.entryCount,
    compactionId: state.totals.compactionId,
    degraded: state.totals.degraded,
    autoCompactionEnabled: budget.enabled,
    skipBranchSummaryPrompt: budget.skipBranchSummaryPrompt,
    metadata: state.config.metadata ?? {},
    createdAt: state.createdAt,
    updatedAt: state.updatedAt,
  };
}
