/** What a value takes beside its text, as JSON or in memory. */
const VALUE_CHARACTERS = 8;

/** About the length of a value's JSON. It reads no string, so long ones cost nothing. */
export function sizeOfJson(value: unknown): number {
  if (typeof value === "string") return VALUE_CHARACTERS + value.length;
  let size = VALUE_CHARACTERS;
  if (Array.isArray(value)) for (const item of value) size += sizeOfJson(item);
  else if (typeof value === "object" && value !== null)
    for (const key in value) size += key.length + sizeOfJson((value as Record<string, unknown>)[key]);
  return size;
}
