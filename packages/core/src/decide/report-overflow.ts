import { anchorCount, isStale } from "./append-messages.ts";
import type { Decision } from "./decision.ts";
import { startAutomatic } from "./start-compaction.ts";

/** What a provider's overflow error states. */
export interface Overflow {
  contextWindow?: number;
  inputTokens?: number;
  outputTokens?: number;
}

/** The share of the messages that may stay, when the limit does not explain the rejection. */
const SHRINK_TO = { first: 0.75, second: 0.5 };
const LEAST_GUESSED_TOKENS = 4000;

/** Answers with the run to wait for, or else with whether the caller should send its turn again. */
export function reportOverflow(
  decision: Decision,
  overflow: Overflow,
  contextVersion: number | undefined,
): { runId: string } | { willRetry: boolean } {
  const verdict = decision.ask({ type: "overflow", stale: isStale(decision, contextVersion) });
  if (verdict === "retryTurn") return { willRetry: true };
  learn(
    decision,
    verdict === "start"
      ? { ...overflow, contextWindow: overflow.contextWindow ?? windowAtMost(decision) }
      : overflow,
  );
  if (!decision.budget.enabled) return { willRetry: false };
  if (verdict === "giveUp") {
    decision.record({ type: "overflow_abandoned" });
    return { willRetry: false };
  }
  const ceiling = ceilingOf(decision, verdict === "shrinkHarder");
  if (verdict !== "join") return { runId: startAutomatic(decision, { reason: "overflow", ceiling }) };
  const run = decision.state.run!;
  if (run.ceiling === undefined) decision.record({ type: "overflow_joined", ceiling });
  return { runId: run.id };
}

function learn(decision: Decision, { contextWindow, inputTokens, outputTokens }: Overflow): void {
  const { config } = decision.state;
  const changes = {
    ...(contextWindow && contextWindow !== config.learnedWindow && { learnedWindow: contextWindow }),
    ...(outputTokens && outputTokens !== config.learnedOutputTokens && { learnedOutputTokens: outputTokens }),
  };
  if (Object.keys(changes).length > 0) decision.record({ type: "configured", changes });
  if (inputTokens && inputTokens > decision.gauge.tokens) anchorCount(decision, inputTokens);
}

/** Where nobody has named the window, the rejected size bounds it, so that the next summary can be drafted. */
function windowAtMost({ gauge: { tokens, fixed }, budget, state }: Decision): number | undefined {
  const unnamed = budget.contextWindow === null || budget.contextWindow === state.config.learnedWindow;
  const believable = tokens - fixed >= Math.max(fixed, LEAST_GUESSED_TOKENS);
  return unnamed && believable ? Math.min(tokens, budget.contextWindow ?? Infinity) : undefined;
}

function ceilingOf({ gauge: { tokens, fixed }, budget: { limit } }: Decision, harder: boolean): number {
  if (!harder && limit !== null && tokens > limit) return limit;
  return Math.floor(fixed + (tokens - fixed) * (harder ? SHRINK_TO.second : SHRINK_TO.first));
}
