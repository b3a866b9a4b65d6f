import { type Settings, TurnfoldError } from "@turnfold/protocol";
import type { Dependencies } from "../dependencies.ts";
import { modelOf, type ThreadConfig } from "../log/state.ts";

const DEFAULT_RESERVE_TOKENS = 16_384;
const DEFAULT_KEEP_RECENT_TOKENS = 20_000;
const MOST_SUMMARY_TOKENS = 6000;

/** A session's settings, with the three levels, the model's overrides and the defaults worked in. */
export interface ResolvedSettings {
  enabled: boolean;
  contextWindow: number | null;
  reserveTokens: number;
  keepRecentTokens: number;
  keepIsDefault: boolean;
  limit: number | null;
  summaryTokens: number;
  drafts: boolean;
  maxWaitMs: number;
  keepsReasoning: boolean;
  fileTools: { read?: string[]; modify?: string[] } | undefined;
  skipBranchSummaryPrompt: boolean;
  retry: { maxRetries: number; baseDelayMs: number; attemptTimeoutMs: number };
}

type TokenSetting = "reserveTokens" | "keepRecentTokens";

function setting<Value>(
  config: ThreadConfig,
  deps: Dependencies,
  pick: (level: Settings) => Value | undefined,
): Value | undefined {
  return [config.settings ?? {}, ...deps.settings].map(pick).find((value) => value !== undefined);
}

function tokenSetting(config: ThreadConfig, deps: Dependencies, name: TokenSetting): number | undefined {
  const model = modelOf(config);
  return setting(config, deps, ({ compaction }) => {
    const overrides = Object.entries(compaction?.modelOverrides ?? {});
    const override =
      overrides.find(([key]) => key === model) ??
      overrides.find(([key]) => model && key.endsWith(`/${model}`));
    return override?.[1][name] ?? compaction?.[name];
  });
}

function windowOf(config: ThreadConfig, deps: Dependencies): number | null {
  const model = modelOf(config);
  if (config.contextWindow) return Math.min(config.contextWindow, config.learnedWindow ?? Infinity);
  return config.learnedWindow ?? (model === undefined ? undefined : deps.knownWindow(model)) ?? null;
}

export function resolveSettings(config: ThreadConfig, deps: Dependencies): ResolvedSettings {
  const get = <Value>(pick: (level: Settings) => Value | undefined): Value | undefined =>
    setting(config, deps, pick);
  const contextWindow = windowOf(config, deps);
  const room = contextWindow ?? Infinity;
  const quarter = Math.floor(room / 4);
  // Given values are checked when they are set. They can still stop working when a smaller window is learned.
  const below = (bound: number, value: number | undefined): number | undefined =>
    value !== undefined && value < bound ? value : undefined;
  const reserveTokens = Math.max(
    below(room, tokenSetting(config, deps, "reserveTokens")) ?? Math.min(DEFAULT_RESERVE_TOKENS, quarter),
    below(room, config.maxOutputTokens ?? config.learnedOutputTokens) ?? 0,
  );
  const limit = room - reserveTokens;
  const givenKeep = below(limit, tokenSetting(config, deps, "keepRecentTokens"));
  return {
    enabled: get((level) => level.compaction?.enabled) ?? true,
    contextWindow,
    reserveTokens,
    keepIsDefault: givenKeep === undefined,
    keepRecentTokens: givenKeep ?? Math.min(DEFAULT_KEEP_RECENT_TOKENS, quarter, Math.floor(limit / 2)),
    limit: contextWindow === null ? null : limit,
    summaryTokens: Math.min(MOST_SUMMARY_TOKENS, Math.floor(room / 8)),
    drafts: (get((level) => level.compaction?.drafts) ?? true) && !deps.hooks.forbidsDrafts,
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
  const { contextWindow, limit } = resolveSettings(named, deps);
  if (contextWindow === null || limit === null) return;
  const checks: Array<[field: string, value: number | undefined, bound: number, boundName: string]> = [
    ["compaction.reserveTokens", tokenSetting(named, deps, "reserveTokens"), contextWindow, "contextWindow"],
    ["maxOutputTokens", config.maxOutputTokens, contextWindow, "contextWindow"],
    [
      "compaction.keepRecentTokens",
      tokenSetting(named, deps, "keepRecentTokens"),
      limit,
      "contextWindow - reserveTokens",
    ],
  ];
  for (const [field, value, bound, boundName] of checks) {
    if (value !== undefined && value >= bound) {
      throw new TurnfoldError(
        "invalid_request",
        `${field} (${value}) must be less than ${boundName} (${bound})`,
      );
    }
  }
}
