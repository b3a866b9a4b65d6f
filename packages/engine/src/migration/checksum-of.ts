import { hash } from "node:crypto";

/** A number above 0 that a counter can hold. */
export const checksumOf = (value: unknown): number =>
  hash("sha256", JSON.stringify(value), "buffer").readUIntBE(0, 6) + 1;

/** A group's fields, in an order that no store changes. Those at 0 count for nothing. */
export const checksumOfFields = (fields: Record<string, number>): number =>
  checksumOf(
    Object.entries(fields)
      .filter(([, value]) => value !== 0)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
