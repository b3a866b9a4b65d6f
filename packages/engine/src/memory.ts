import { getHeapStatistics } from "node:v8";
import { TurnfoldError } from "@turnfold/protocol";

/** Limits on what is held in memory are shares of this, so that a larger heap opens larger sessions. */
export const HEAP_BYTES: number = getHeapStatistics().heap_size_limit;

export function tooLargeForMemory(what: string, bytes: number, remedy: string): TurnfoldError {
  return new TurnfoldError(
    "too_large",
    `${what} needs more than the ${Math.round(bytes / 2 ** 20)} MB of memory that it may take. ` +
      `${remedy}, or give the server a larger heap (--max-old-space-size)`,
  );
}

/** What a JSON value takes once it is parsed, beside its text. */
export const BYTES_PER_VALUE = 24;

/** For recall's indexes, which lie outside the heap. One may take half. */
export const SEARCH_INDEX_BYTES: number = Math.floor(HEAP_BYTES / 8);
