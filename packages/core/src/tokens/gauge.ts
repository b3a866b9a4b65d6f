import { modelOf } from "../log/evolve.ts";
import type { SessionConfig, SessionState } from "../log/state.ts";
import type { Surroundings } from "../surroundings.ts";
import type { Budget } from "./budget.ts";
import { FOREIGN_MODEL_RATIO, ratioOf } from "./calibration.ts";

/** The context's size in the provider's tokens. */
export interface Gauge {
  tokens: number;
  /** The share that no compaction can remove: system prompt, tool definitions and overhead. */
  fixed: number;
  /** Provider's tokens for each counted token. */
  ratio: number;
}

/** One wrong usage report must not be able to fill the window with text that nobody can remove. */
const MOST_OVERHEAD_SHARE = 0.25;

export function priorRatio(config: SessionConfig, world: Surroundings): number {
  const model = modelOf(config);
  return model === undefined || world.isOpenAiModel(model) ? 1 : FOREIGN_MODEL_RATIO;
}

export function countedPrompt({ config, totals }: SessionState): number {
  return (
    (config.leadingSystem?.tokens ?? totals.systemTokens) +
    (config.system?.tokens ?? 0) +
    (config.tools?.tokens ?? 0)
  );
}

export function gaugeOf(state: SessionState, budget: Budget, world: Surroundings): Gauge {
  const { anchor, overhead } = state.calibration;
  const ratio = ratioOf(state.calibration, priorRatio(state.config, world));
  const prompt = countedPrompt(state);
  const fixed = Math.ceil(
    ratio * prompt + Math.min(overhead, (budget.limit ?? Infinity) * MOST_OVERHEAD_SHARE),
  );
  const tokens = anchor
    ? anchor.reported + ratio * (prompt + state.totals.tokens - anchor.counted)
    : fixed + ratio * state.totals.tokens;
  return { tokens: Math.max(0, Math.ceil(tokens)), fixed, ratio };
}
