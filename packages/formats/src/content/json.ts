import type { Shortening } from "@turnfold/core";
import { isContainer, isObject } from "@turnfold/protocol/json";

export type JsonObject = Record<string, unknown>;

/** Clips every string in a JSON value. Keys stay. */
export function clipStrings(value: unknown, how: Pick<Shortening, "clip">): unknown {
  if (typeof value === "string") return how.clip(value);
  if (Array.isArray(value)) return value.map((item) => clipStrings(item, how));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clipStrings(item, how)]));
}

const CACHE_MARKERS = new Set(["cache_control", "prompt_cache_breakpoint"]);

/** Drops cache markers and null fields and sorts keys, because SDKs change these without changing the message. */
export function stableValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(stableValue);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).filter((key) => value[key] != null && !CACHE_MARKERS.has(key));
  return Object.fromEntries(keys.sort().map((key) => [key, stableValue(value[key])]));
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (!isContainer(value)) return false;
  if (levels === 0) return true;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof item === "object" && nestsDeeperThan(item, levels - 1)) return true;
  }
  return false;
}
