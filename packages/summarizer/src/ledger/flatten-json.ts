import { isAmbiguous } from "./name-shape.ts";

export interface Flattened {
  /** The long strings, unescaped. */
  text: string;
  /** The short values, each with the name of its field. */
  fields: Array<{ field: string; value: string }>;
}

const MAX_DEPTH = 32;
const SHORT_VALUE = /^[^\p{Cc}\u2028\u2029<>|]{1,60}$/u;
const FIELD_NAME = /^[\p{L}_][\p{L}\p{N}_ -]{0,39}$/u;

export function flattenJson(root: unknown): Flattened {
  const lines: string[] = [];
  const fields: Flattened["fields"] = [];
  const visit = (value: unknown, fieldPath: readonly string[], depth: number): void => {
    if (typeof value === "string" || typeof value === "number") {
      const text = String(value).trim();
      if (fieldPath.length > 0 && SHORT_VALUE.test(text) && text.split(" ").length <= 4) {
        // `prices.economy: 6` and `seats.economy: 6` are different facts.
        fields.push({ field: fieldPath.slice(isAmbiguous(text) ? -2 : -1).join("."), value: text });
      } else lines.push(text);
    } else if (typeof value === "object" && value !== null && depth < MAX_DEPTH) {
      for (const [key, item] of Object.entries(value)) {
        // An array's items, and an object's that is keyed by ids, belong to the field that holds them.
        const isField = FIELD_NAME.test(key) && !/\d{3}/.test(key);
        if (!isField && !Array.isArray(value)) visit(key, fieldPath, depth);
        visit(item, isField ? [...fieldPath.slice(-1), key] : fieldPath, depth + 1);
      }
    }
  };
  visit(root, [], 0);
  return { text: lines.join("\n"), fields };
}

/** A tool's answer, which is often JSON in a string. */
export function flattenAnswer(text: string): Flattened {
  if (!/^\s*[[{]/.test(text)) return { text, fields: [] };
  try {
    return flattenJson(JSON.parse(text));
  } catch {
    return { text, fields: [] };
  }
}
