import { createHash } from "node:crypto";

/** An exported log is JSONL: a header, each event whole and in order, and an end line. */
export const HEADER_TYPE = "turnfold_log";
export const END_TYPE = "turnfold_log_end";

/** Shows that a file was cut short or changed. It proves nothing, since anyone can compute it. */
export class Checksum {
  readonly #hash = createHash("sha256");

  /** Takes a record as `JSON.stringify` writes it, so that a file's spacing and line ends do not count. */
  add(json: string): void {
    this.#hash.update(json).update("\n");
  }

  finish(): string {
    return this.#hash.digest("hex");
  }
}
