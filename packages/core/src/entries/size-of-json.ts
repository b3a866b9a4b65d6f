/** What a value, and an object or array, take in memory beside their text. */
const VALUE_BYTES = 8;
const CONTAINER_BYTES = 48;

/** Roughly the memory that a parsed value takes, in characters. It reads no string, so long ones cost nothing. */
export function sizeOfJson(value: unknown): number {
  if (typeof value === "string") return VALUE_BYTES + value.length;
  if (typeof value !== "object" || value === null) return VALUE_BYTES;
  let size = CONTAINER_BYTES;
  if (Array.isArray(value)) for (const item of value) size += sizeOfJson(item);
  else for (const key in value) size += key.length + sizeOfJson((value as Record<string, unknown>)[key]);
  return size;
}
