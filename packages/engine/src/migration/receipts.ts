import { digest } from "../digest.ts";
import type { Counters } from "../ports/store.ts";
import { checksumOf } from "./checksum-of.ts";

export const RECEIPTS_PREFIX = "migration:";

const BUCKETS = 1024;
const KEEP_MS = 30 * 86_400_000;

/**
 * What the runs from one source have written to a target, kept in the target's counters without any text. A
 * value is noted before it is written. Whatever has no receipt is the target's own, and is left alone.
 */
export class Receipts {
  readonly #counters: Counters;
  readonly #prefix: string;

  constructor(counters: Counters, sourceName: string) {
    this.#counters = counters;
    this.#prefix = `${RECEIPTS_PREFIX}${digest(sourceName)}:`;
  }

  /** A group of counters for this source's runs. It ends as `name` does, so a tenant's erasure finds it. */
  group(name: string): string {
    return this.#prefix + name;
  }

  async note(value: unknown): Promise<void> {
    const { bucket, field } = this.#placeOf(value);
    await this.#counters.add(bucket, { [field]: 1 }, KEEP_MS);
  }

  async has(value: unknown): Promise<boolean> {
    const { bucket, field } = this.#placeOf(value);
    return Object.hasOwn(await this.#counters.read(bucket), field);
  }

  #placeOf(value: unknown): { bucket: string; field: string } {
    const field = digest(JSON.stringify(value));
    return { bucket: this.group(`bucket ${checksumOf(field) % BUCKETS}`), field };
  }
}
