import { hash, randomBytes } from "node:crypto";
import type { Redaction } from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";

export type Range = [start: number, end: number];

/** JSON inside a call's arguments, inside a tool's JSON output, is escaped three times. */
const MOST_ESCAPINGS = 3;
/** A character is written as `\\\\u0041` at the longest. */
export const MOST_ESCAPED_GROWTH = 9;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/g;
/** By chance, about one in four billion places passes the rolling hash. */
const MOST_FALSE_ALARMS = 1000;

const saltedHash = (salt: string, text: string): string => hash("sha256", salt + text, "base64url");
const multiplierOf = (salt: string): number => Number.parseInt(salt.slice(0, 8), 16) | 1;

function rollingHash(text: string, length: number, multiplier: number): number {
  let rolling = 0;
  for (let at = 0; at < length; at++) rolling = (Math.imul(rolling, multiplier) + text.charCodeAt(at)) | 0;
  return rolling;
}

/** What the log keeps of a text, to know it again. */
export function redactionOf(text: string): Redaction {
  const salt = randomBytes(16).toString("hex");
  const { length } = text;
  return {
    length,
    salt,
    hash: saltedHash(salt, text),
    rolling: rollingHash(text, length, multiplierOf(salt)),
  };
}

/** Finds a redacted text by its hashes, as it is or in JSON's escapes. */
export class RedactedFinder {
  readonly #redaction: Redaction;
  readonly #multiplier: number;
  /** The weight of the character that leaves the rolling hash. */
  #leaving = 1;
  /** The text, once it has been seen. Comparing is quicker than hashing. */
  #seen: string | undefined;
  #falseAlarms = 0;

  constructor(redaction: Redaction) {
    this.#redaction = redaction;
    this.#multiplier = multiplierOf(redaction.salt);
    for (let power = 0; power < redaction.length; power++)
      this.#leaving = Math.imul(this.#leaving, this.#multiplier);
  }

  rangesIn(text: string, escapings = 0): Range[] {
    if (text.length < this.#redaction.length) return [];
    const plain = this.#plainRangesIn(text);
    if (escapings === MOST_ESCAPINGS || !text.includes("\\")) return plain;
    const unescaped = text.replace(ESCAPE, (escape) => JSON.parse(`"${escape}"`) as string);
    const inner = unescaped.length < text.length ? this.rangesIn(unescaped, escapings + 1) : [];
    if (inner.length === 0) return plain;
    const offsets = offsetsBeforeUnescaping(text);
    return [...plain, ...inner.map(([start, end]): Range => [offsets[start]!, offsets[end]!])];
  }

  #plainRangesIn(text: string): Range[] {
    const { length, rolling: wanted } = this.#redaction;
    const [multiplier, leaving] = [this.#multiplier, this.#leaving];
    const ranges: Range[] = [];
    let rolling = rollingHash(text, length, multiplier);
    for (let start = 0, free = 0; ; start++) {
      const end = start + length;
      if (rolling === wanted && start >= free && this.#isText(text.slice(start, end)))
        ranges.push([start, (free = end)]);
      if (end === text.length) return ranges;
      rolling =
        (Math.imul(rolling, multiplier) + text.charCodeAt(end) - Math.imul(leaving, text.charCodeAt(start))) |
        0;
    }
  }

  #isText(candidate: string): boolean {
    const { salt, hash: wanted } = this.#redaction;
    if (this.#seen === undefined && saltedHash(salt, candidate) === wanted) this.#seen = candidate;
    if (candidate === this.#seen) return true;
    if (++this.#falseAlarms > MOST_FALSE_ALARMS)
      throw new TurnfoldError(
        "too_large",
        `More than ${MOST_FALSE_ALARMS} passages resemble a redacted text`,
      );
    return false;
  }
}

/** For each character of the unescaped text, and for its end: where that is in `text`. */
function offsetsBeforeUnescaping(text: string): number[] {
  const offsets: number[] = [];
  let next = 0;
  for (const { index, 0: escape } of text.matchAll(ESCAPE)) {
    while (next <= index) offsets.push(next++);
    next = index + escape.length;
  }
  while (next <= text.length) offsets.push(next++);
  return offsets;
}
