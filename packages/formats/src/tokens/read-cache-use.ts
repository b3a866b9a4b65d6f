import type { ReportedUsage } from "@turnfold/core";
import type { JsonObject } from "../content/json.ts";

/** Where each provider and framework puts its cache counts. */
const READ_PATHS = [
  "prompt_tokens_details.cached_tokens",
  "prompt_cache_hit_tokens",
  "input_tokens_details.cached_tokens",
  "cache_read_input_tokens",
  "input_token_details.cache_read",
  "inputTokens.cacheRead",
  "inputTokenDetails.cacheReadTokens",
  "inputTokensDetails.0.cached_tokens",
  "inputTokensDetails.cached_tokens",
  "cacheReadInputTokens",
  "cachedContentTokenCount",
  "cacheRead",
];
const WRITTEN_PATHS = [
  "prompt_tokens_details.cache_write_tokens",
  "input_tokens_details.cache_write_tokens",
  "cache_creation_input_tokens",
  "input_token_details.cache_creation",
  "inputTokens.cacheWrite",
  "inputTokenDetails.cacheWriteTokens",
  "cacheWriteInputTokens",
  "cacheWrite",
];
const HOUR_PATHS = [
  "cache_creation.ephemeral_1h_input_tokens",
  "raw.cache_creation.ephemeral_1h_input_tokens",
  "cacheWrite1h",
];

/** What a call's usage says of the prompt cache, or `undefined` if it has no such counts. */
export function readCacheUse(usage: JsonObject): ReportedUsage["cache"] {
  const read = largestAt(usage, READ_PATHS);
  if (read === undefined) return undefined;
  return {
    read,
    written: largestAt(usage, WRITTEN_PATHS) ?? 0,
    writtenForAnHour: Boolean(largestAt(usage, HOUR_PATHS)),
  };
}

/** Gateways report a count under several names, some of them as zero. */
function largestAt(usage: JsonObject, paths: readonly string[]): number | undefined {
  const valueAt = (path: string): unknown =>
    path.split(".").reduce<unknown>((value, key) => (value as JsonObject | undefined)?.[key], usage);
  const counts = paths
    .map(valueAt)
    .filter((count): count is number => Number.isSafeInteger(count) && (count as number) >= 0);
  return counts.length > 0 ? Math.max(...counts) : undefined;
}
