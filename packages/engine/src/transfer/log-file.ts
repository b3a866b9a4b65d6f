import { createHash } from "node:crypto";
import { hashInSteps, type Steps, stringifyInSteps } from "@turnfold/slices";

/** An exported log is JSONL: a header, each event whole and in order, and an end line. */
export const HEADER_TYPE = "turnfold_log";
export const END_TYPE = "turnfold_log_end";

/** Shows that a file was cut short or changed. It proves nothing, since anyone can compute it. */
export class Checksum {
  readonly #hash = createHash("sha256");

  /** Answers the record's JSON. That is what is hashed, so a file's spacing and line ends do not count. */
  *add(record: unknown): Steps<string> {
    const json = yield* stringifyInSteps(record);
    yield* hashInSteps(this.#hash, [json, "\n"]);
    return json;
  }

  finish(): string {
    return this.#hash.digest("hex");
  }
}
