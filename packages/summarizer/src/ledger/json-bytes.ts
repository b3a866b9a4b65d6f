const encoder = new TextEncoder();

/** The room that a value takes in a stored entry. */
export const jsonBytes = (value: unknown): number => encoder.encode(JSON.stringify(value)).length;
