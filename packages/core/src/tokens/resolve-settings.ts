import { type ModelFacts, type Prices, type Settings, TurnfoldError } from "@turnfold/protocol";
import { hasRecall } from "../decide/has-recall.ts";
import type { Dependencies } from "../dependencies.ts";
import { modelOf, type ThreadConfig } from "../log/state.ts";
import { overridePrices, USUAL_PRICES } from "./override-prices.ts";

const DEFAULT_RESERVE_TOKENS = 16_384;
export const DEFAULT_KEEP_RECENT_TOKENS = 20_000;
/** For a manual compaction, where no window is known. */
export const ASSUMED_WINDOW = 128_000;

/** A thread's settings, with the three levels, the model's overrides and the defaults worked in. */
export interface ResolvedSettings {
  enabled: boolean;
  contextWindow: number | null;
  reserveTokens: number;
  keepRecentTokens: number;
  keepIsDefault: boolean;
  limit: number | null;
  /** The limit without `maxContextTokens`. */
  modelLimit: number | null;
  summaryTokens: number;
  drafts: boolean;
  folds: boolean;
  prices: Prices;
  maxWaitMs: number;
  keepsReasoning: boolean;
  fileTools: { read?: string[]; modify?: string[] } | undefined;
  skipBranchSummaryPrompt: boolean;
  retry: { maxRetries: number; baseDelayMs: number; attemptTimeoutMs: number };
}

type SizeSettings = NonNullable<NonNullable<Settings["compaction"]>["modelOverrides"]>[string];

function setting<Value>(
  config: ThreadConfig,
  deps: Dependencies,
  pick: (level: Settings) => Value | undefined,
): Value | undefined {
  return [config.settings ?? {}, ...deps.settings].map(pick).find((value) => value !== undefined);
}

function sizeSetting<Name extends keyof SizeSettings>(
  config: ThreadConfig,
  deps: Dependencies,
  name: Name,
): SizeSettings[Name] {
  const model = modelOf(config);
  return setting(config, deps, ({ compaction }) => {
    const overrides = Object.entries(compaction?.modelOverrides ?? {});
    const override =
      overrides.find(([key]) => key === model) ??
      overrides.find(([key]) => model && key.endsWith(`/${model}`));
    return override?.[1][name] ?? compaction?.[name];
  });
}

function windowOf({ contextWindow, learnedWindow }: ThreadConfig, facts: ModelFacts | undefined): number {
  if (contextWindow) return Math.min(contextWindow, learnedWindow ?? Infinity);
  return learnedWindow ?? facts?.contextWindow ?? Infinity;
}

function maxContextOf(
  config: ThreadConfig,
  deps: Dependencies,
  window: number,
  facts: ModelFacts | undefined,
): number {
  const given = sizeSetting(config, deps, "maxContextTokens");
  if (typeof given === "string") return Math.floor((window * Number.parseFloat(given)) / 100);
  if (given !== undefined) return given;
  // A prompt that takes most of the cheaper step leaves too little for a conversation, which must still work.
  const step = facts?.priceStep?.aboveTokens ?? Infinity;
  const prompt =
    (config.system?.tokens ?? 0) + (config.tools?.tokens ?? 0) + (config.leadingSystem?.tokens ?? 0);
  return prompt < step / 2 ? step : Infinity;
}

export function resolveSettings(config: ThreadConfig, deps: Dependencies): ResolvedSettings {
  const get = <Value>(pick: (level: Settings) => Value | undefined): Value | undefined =>
    setting(config, deps, pick);
  const model = modelOf(config);
  const facts = model === undefined ? undefined : deps.modelFacts(model);
  const window = windowOf(config, facts);
  const maxContext = maxContextOf(config, deps, window, facts);
  const usable = Math.min(window, maxContext);

  // Given values are checked when they are set. They can still stop working when a smaller window is learned.
  const below = (bound: number, value: number | undefined): number | undefined =>
    value !== undefined && value < bound ? value : undefined;
  const reserveTokens = Math.max(
    below(window, sizeSetting(config, deps, "reserveTokens")) ??
      Math.min(DEFAULT_RESERVE_TOKENS, Math.floor(window / 4)),
    below(window, config.maxOutputTokens ?? config.learnedOutputTokens) ?? 0,
  );
  // A window larger than the vendor's is another deployment's, with limits of its own.
  const inputLimit = (window <= (facts?.contextWindow ?? 0) && facts?.inputLimit) || Infinity;
  const modelLimit = Math.min(window - reserveTokens, inputLimit);
  const limit = Math.min(modelLimit, maxContext);
  const givenKeep = below(limit, sizeSetting(config, deps, "keepRecentTokens"));
  const enabled = get((level) => level.compaction?.enabled) ?? true;
  const fold = get((level) => level.compaction?.fold) ?? "auto";

  return {
    enabled,
    contextWindow: window === Infinity ? null : window,
    reserveTokens,
    keepIsDefault: givenKeep === undefined,
    keepRecentTokens: givenKeep ?? Math.floor(Math.min(DEFAULT_KEEP_RECENT_TOKENS, usable / 4, limit / 2)),
    limit: limit === Infinity ? null : limit,
    modelLimit: modelLimit === Infinity ? null : modelLimit,
    summaryTokens: Math.floor((usable === Infinity ? ASSUMED_WINDOW : usable) / 8),
    drafts: (get((level) => level.compaction?.drafts) ?? true) && !deps.hooks.forbidsDrafts,
    // A fold asks no hook, and a guard is never skipped.
    folds: enabled && !deps.hooks.beforeCompact && (fold === "auto" ? hasRecall(config) : fold),
    prices: overridePrices(facts?.prices ?? USUAL_PRICES, (name) => get((level) => level.prices?.[name])),
    maxWaitMs: get((level) => level.compaction?.maxWaitMs) ?? 45_000,
    keepsReasoning: get((level) => level.compaction?.keptReasoning) === "keep",
    fileTools: get((level) => level.compaction?.fileTools),
    skipBranchSummaryPrompt: get((level) => level.branchSummary?.skipPrompt) ?? false,
    retry: {
      maxRetries:
        get((level) => level.retry?.enabled) === false ? 0 : (get((level) => level.retry?.maxRetries) ?? 3),
      baseDelayMs: get((level) => level.retry?.baseDelayMs) ?? 2000,
      attemptTimeoutMs: get((level) => level.retry?.attemptTimeoutMs) ?? 300_000,
    },
  };
}

/** Refuses values that the user set and that cannot work in the window that the user named. */
export function assertWorkable(config: ThreadConfig, deps: Dependencies): void {
  const named = {
    ...config,
    learnedWindow: undefined,
    observedModel: undefined,
    maxOutputTokens: undefined,
    learnedOutputTokens: undefined,
  };
  const { contextWindow, reserveTokens, limit } = resolveSettings(named, deps);
  if (limit === null) return;
  const limitName =
    limit === contextWindow! - reserveTokens
      ? "contextWindow - reserveTokens"
      : "the limit that maxContextTokens or the model sets";
  const checks: Array<[field: string, value: number | undefined, bound: number | null, boundName: string]> = [
    ["compaction.reserveTokens", sizeSetting(named, deps, "reserveTokens"), contextWindow, "contextWindow"],
    ["maxOutputTokens", config.maxOutputTokens, contextWindow, "contextWindow"],
    ["compaction.keepRecentTokens", sizeSetting(named, deps, "keepRecentTokens"), limit, limitName],
  ];
  for (const [field, value, bound, boundName] of checks) {
    if (value !== undefined && bound !== null && value >= bound)
      throw new TurnfoldError(
        "invalid_request",
        `${field} (${value}) must be less than ${boundName} (${bound})`,
      );
  }
}
