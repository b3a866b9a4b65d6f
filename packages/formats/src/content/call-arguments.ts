import type { Shortening } from "@turnfold/core";
import { hasFewValues } from "@turnfold/protocol/json";
import { clipStrings, nestsDeeperThan } from "./json.ts";

/** A request's nesting check does not look inside strings, so deep JSON in one could overflow the stack later. */
const MAX_NESTING = 100;

/** Node has these parts of the JSON standard, which TypeScript does not declare yet. */
const json = JSON as unknown as {
  parse(text: string, revive: (key: string, value: unknown, context: { source: string }) => unknown): unknown;
  rawJSON(source: string): unknown;
};

function parseObject(text: string): object | undefined {
  if (!hasFewValues(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value && !nestsDeeperThan(value, MAX_NESTING) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A call's arguments as a value, or as they are if they are not JSON. */
export function parseArguments(given: unknown): unknown {
  if (typeof given !== "string") return given ?? {};
  if (given === "") return {};
  const parsed = parseObject(given);
  if (!parsed || !/\d{16}/.test(given)) return parsed ?? given;
  // An id too long for a double keeps its digits as a string, so that no summary quotes it rounded.
  return json.parse(given, (_key, value, { source }) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) ? source : value,
  );
}

/** Clips the strings inside the arguments, so that JSON stays JSON. */
export function shortenArguments(given: unknown, how: Shortening): unknown {
  if (typeof given !== "string") return clipStrings(given, how);
  if (!parseObject(given)) return how.clip(given);
  let changed = false;
  const shortened = json.parse(given, (_key, value, { source }) => {
    if (typeof value === "number") return json.rawJSON(source);
    if (typeof value !== "string") return value;
    const clipped = how.clip(value);
    changed ||= clipped !== value;
    return clipped;
  });
  return changed ? JSON.stringify(shortened) : given;
}
