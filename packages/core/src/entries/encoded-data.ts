const LEAST_CHARACTERS = 200;
const ENCODED_START = new RegExp(`^(?:data:[^,]{0,200};base64,|[\\w+/=-]{${LEAST_CHARACTERS}})`);

/** Whether a string is bytes or ciphertext, which no model reads as text. */
export const isEncoded = (value: unknown): value is string =>
  typeof value === "string" && value.length >= LEAST_CHARACTERS && ENCODED_START.test(value);

/** A value's JSON with a mark in place of each encoded string. `found` is told of each. */
export function readableJson(value: unknown, found?: (encoded: string, key: string) => void): string {
  if (typeof value === "string" && !isEncoded(value)) return value;
  const json = JSON.stringify(value, (key, item: unknown) => {
    if (!isEncoded(item)) return item;
    found?.(item, key);
    return "[data]";
  });
  return json ?? "";
}
