import { isContainer } from "@turnfold/protocol/json";

/** The fields of an object that came from outside. Anything else has none. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return isContainer(value) ? (value as Record<string, unknown>) : {};
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export const isString = (value: unknown): value is string => typeof value === "string";
