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

export interface MemoryClaim extends Disposable {
  /** Throws `rate_limited` if the share is used up. A claim that has it alone may exceed it. */
  grow(bytes: number): void;
}

/** Memory that requests of one kind share, so that many at once cannot fill the heap. */
export class MemoryShare {
  readonly #bytes: number;
  #used = 0;

  constructor(bytes: number) {
    this.#bytes = bytes;
  }

  claim(): MemoryClaim {
    let own = 0;
    return {
      grow: (bytes) => {
        if (this.#used > own && this.#used + bytes > this.#bytes) {
          const message = "Other large requests hold the memory that this one needs. Try again";
          throw new TurnfoldError("rate_limited", message, { retryAfterMs: 1000 });
        }
        own += bytes;
        this.#used += bytes;
      },
      [Symbol.dispose]: () => {
        this.#used -= own;
        own = 0;
      },
    };
  }
}
