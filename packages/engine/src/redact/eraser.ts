import { setImmediate } from "node:timers/promises";
import { MOST_REDACTIONS, type Redaction } from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";
import { hasFewValues, isContainer, LargeInteger } from "@turnfold/protocol/json";
import { MOST_ESCAPED_GROWTH, type Range, RedactedFinder } from "./find-redacted.ts";
import type { RemnantFinder } from "./find-remnants.ts";

const MARK_OPENING = "[redacted";
/** A long string is searched a stretch at a time, and other requests run in between. */
const STRETCH_CHARACTERS = 128 * 1024;
/** Visiting a value costs about as much as searching this many characters. */
const VALUE_CHARACTERS = 64;
const MOST_PLACES_IN_STRING = 100_000;

/** The fields that hold a kind, an id or a hash, in events and in every format's messages. */
const STRUCTURAL_FIELD =
  /^(type|role|name|speaker|method|reason|kind|outcome|why|code|format|model|observedModel|timestamp|chain|fingerprint|echo|echoOf|recallHandle|perRequest|without|warnings|id|\w+(Ids?|_id|Hash))$/;

/** Each text has its own mark, so that messages which differed only in those texts still differ. */
export const MARKS = Array.from({ length: MOST_REDACTIONS }, (_, index) =>
  index === 0 ? `${MARK_OPENING}]` : `${MARK_OPENING} ${index + 1}]`,
);

export const holdsMark = (text: string): boolean => text.includes(MARK_OPENING);

/**
 * `callers`: any key or value may be the text. `clipped`: the same, and we have cut its strings. `ours`: fields that we
 * named, whose structure stays as it is.
 */
export type Origin = "callers" | "clipped" | "ours";

/** Puts a mark in the place of one redacted text. A value that does not hold it comes back as the same object. */
export class Eraser {
  places = 0;
  /** How many strings held a mark already. */
  marked = 0;
  readonly #finder: RedactedFinder;
  readonly #remnants: RemnantFinder | undefined;
  readonly #mark: string;
  readonly #length: number;
  #sincePause = 0;

  /** `index` is the redaction's among the session's. */
  constructor(redaction: Redaction, index: number, remnants?: RemnantFinder) {
    this.#finder = new RedactedFinder(redaction);
    this.#remnants = remnants;
    this.#mark = MARKS[index]!;
    this.#length = redaction.length;
  }

  async erase<Value>(value: Value, origin: Origin = "callers", field = ""): Promise<Value> {
    if ((this.#sincePause += VALUE_CHARACTERS) > STRETCH_CHARACTERS) await this.#pause();
    if (typeof value === "string") return (await this.#eraseString(value, origin, field)) as Value;
    if (!isContainer(value)) return origin === "ours" ? value : this.#eraseNumber(value);

    const isList = Array.isArray(value);
    const entries = Object.entries(value as Record<string, unknown>);
    const before = this.places;
    for (const entry of entries) {
      const [key, item] = entry;
      const isOurName = origin === "ours" && /^[a-z][A-Za-z]*$/.test(key);
      if (!isList && !isOurName && key.length >= this.#length)
        entry[0] = await this.#eraseString(key, "callers", "");
      entry[1] = await this.erase(item, origin, isList ? field : key);
    }
    if (this.places === before) return value;
    return (
      isList ? entries.map(([, item]) => item) : withoutStaleSignature(Object.fromEntries(entries))
    ) as Value;
  }

  /** A number that merely has the text among its digits is another number. */
  #eraseNumber<Value>(value: Value): Value {
    const digits = typeof value === "number" || value instanceof LargeInteger ? String(value) : "";
    if (digits.length !== this.#length || this.#finder.rangesIn(digits).length === 0) return value;
    this.places++;
    return this.#mark as Value;
  }

  async #eraseString(text: string, origin: Origin, field: string): Promise<string> {
    const isStructural = origin !== "callers" && STRUCTURAL_FIELD.test(field);
    if (isStructural && origin === "ours") return text;
    if (holdsMark(text)) this.marked++;
    const ranges: Range[] = [];
    for (let from = 0; from < text.length; from += STRETCH_CHARACTERS) {
      // Stretches overlap, so each place lies whole in one of them.
      const stretch = text.slice(from, from + STRETCH_CHARACTERS + 2 * MOST_ESCAPED_GROWTH * this.#length);
      const remnants =
        origin === "callers" || isStructural
          ? this.#remnants?.inCallers(stretch)
          : this.#remnants?.inOurs(stretch);
      for (const found of [this.#finder.rangesIn(stretch), remnants ?? []])
        for (const [start, end] of found) ranges.push([from + start, from + end]);
      if (ranges.length > MOST_PLACES_IN_STRING)
        throw new TurnfoldError(
          "too_large",
          `One string holds a redacted text more than ${MOST_PLACES_IN_STRING} times`,
        );
      if ((this.#sincePause += stretch.length) > STRETCH_CHARACTERS) await this.#pause();
    }
    if (ranges.length === 0) return text;
    const erased = this.#withMarks(text, ranges);
    // Providers refuse arguments that are not JSON, as they are not if the text was a number or spanned two values.
    const isBroken = field === "arguments" && isJson(text) && !isJson(erased);
    return isBroken ? JSON.stringify({ redacted: erased }) : erased;
  }

  #withMarks(text: string, ranges: Range[]): string {
    const kept: string[] = [];
    let done = 0;
    for (const [start, end] of ranges.sort(([one], [other]) => one - other)) {
      if (start >= done) kept.push(text.slice(done, start));
      done = Math.max(done, end);
    }
    this.places += kept.length;
    return [...kept, text.slice(done)].join(this.#mark).toWellFormed();
  }

  #pause(): Promise<void> {
    this.#sincePause = 0;
    return setImmediate();
  }
}

/** Pi sends thinking that has no signature as plain text. OpenAI's signature is JSON, and does not cover the text. */
function withoutStaleSignature(block: Record<string, unknown>): Record<string, unknown> {
  const { thinkingSignature, ...unsigned } = block;
  return typeof thinkingSignature === "string" && !thinkingSignature.startsWith("{") ? unsigned : block;
}

function isJson(text: string): boolean {
  try {
    return hasFewValues(text) && JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}
