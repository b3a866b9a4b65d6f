import type { Dependencies } from "../dependencies.ts";
import { modelOf, type ThreadConfig, type ThreadState } from "../log/state.ts";
import { FOREIGN_MODEL_RATIO, ratioOf } from "./calibration.ts";
import type { ResolvedSettings } from "./resolve-settings.ts";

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

export function priorRatio(config: ThreadConfig, deps: Dependencies): number {
  const model = modelOf(config);
  return model === undefined || deps.isOpenAiModel(model) ? 1 : FOREIGN_MODEL_RATIO;
}

export function countedPrompt({ config, totals }: ThreadState): number {
  return (
    (config.leadingSystem?.tokens ?? totals.systemTokens) +
    (config.system?.tokens ?? 0) +
    (config.tools?.tokens ?? 0)
  );
}

/** `counted` is our own count of the context, prompt included. By default it is the thread's whole context. */
export function gaugeOf(
  state: ThreadState,
  settings: ResolvedSettings,
  deps: Dependencies,
  counted = countedPrompt(state) + state.totals.tokens,
): Gauge {
  const { anchor, overhead } = state.calibration;
  const ratio = ratioOf(state.calibration, priorRatio(state.config, deps));
  const prompt = countedPrompt(state);
  const fixed = Math.ceil(
    ratio * prompt + Math.min(overhead, (settings.limit ?? Infinity) * MOST_OVERHEAD_SHARE),
  );
  const tokens = anchor
    ? anchor.reported + ratio * (counted - anchor.counted)
    : fixed + ratio * (counted - prompt);
  return { tokens: Math.max(0, Math.ceil(tokens)), fixed, ratio };
}
