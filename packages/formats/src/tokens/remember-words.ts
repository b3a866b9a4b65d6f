import { randomInt } from "node:crypto";

/**
 * The tokenizer spends most of its time splitting a text into words and looking each one up. Agents use the same
 * words over and over, so their counts are kept under a hash that one pass over the text gives, with no string made.
 * A text is cut only where o200k's own split always cuts, so the sum is exact.
 */

const [LOWER, UPPER, DIGIT, SPACE, BLANK, APOSTROPHE, MARK, BEYOND_ASCII] = [0, 1, 2, 3, 4, 5, 6, 7];
const KIND_PATTERNS = [/[a-z]/, /[A-Z]/, /\d/, / /, /\s/, /'/, /[^]/];
const KINDS = Uint8Array.from({ length: 128 }, (_, code) =>
  KIND_PATTERNS.findIndex((pattern) => pattern.test(String.fromCharCode(code))),
);

/** For each kind of character, the kinds that start a new word after it. */
const ENDS_BEFORE = Uint8Array.from(
  [
    [UPPER, DIGIT, SPACE, BLANK, MARK],
    [DIGIT, SPACE, BLANK, MARK],
    [LOWER, UPPER, SPACE, BLANK, APOSTROPHE, MARK],
    [],
    [],
    [DIGIT, SPACE],
    [DIGIT, SPACE],
    [],
  ],
  (kinds) => kinds.reduce((bits, kind) => bits | (1 << kind), 0),
);

const SLOT_BITS = 18;
/** A longer word is unlikely to come again. Its count must also fit in a byte. */
const LONGEST_WORD = 48;
const APOSTROPHE_CODE = 39;

export function rememberingWords(count: (text: string) => number): (text: string) => number {
  // Each slot has two hashes, and the count in the low byte of the second. A word may be in either of a pair of
  // slots, and a new one pushes the older out.
  const slots = new Int32Array(2 << SLOT_BITS);
  // Random, so that nobody can make a word that passes for another.
  const [firstSeed, secondSeed] = [randomInt(2 ** 31), randomInt(2 ** 31)];

  function countWord(text: string, start: number, end: number, first: number, second: number): number {
    if (end - start > LONGEST_WORD) return count(text.slice(start, end));
    const pair = (Math.imul(first ^ second, 0x9e3779b1) >>> (33 - SLOT_BITS)) << 2;
    for (let slot = pair; slot <= pair + 2; slot += 2) {
      const known = slots[slot + 1]!;
      if (slots[slot] === first && (known ^ second) >> 8 === 0) return known & 255;
    }
    const tokens = count(text.slice(start, end));
    slots.copyWithin(pair + 2, pair, pair + 2);
    slots[pair] = first;
    slots[pair + 1] = (second & ~255) | tokens;
    return tokens;
  }

  return (text) => {
    let tokens = 0;
    let start = 0;
    let first = firstSeed;
    let second = secondSeed;
    let before = BEYOND_ASCII;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const kind = code < 128 ? KINDS[code]! : BEYOND_ASCII;
      const isCut =
        (ENDS_BEFORE[before]! >> kind) & 1
          ? kind !== UPPER || text.charCodeAt(at - 2) !== APOSTROPHE_CODE
          : kind === before
            ? (kind === DIGIT && isAfterThreeDigits(text, start, at)) ||
              (kind === SPACE && opensWord(text, at))
            : false;
      if (isCut) {
        tokens += countWord(text, start, at, first, second);
        start = at;
        first = firstSeed;
        second = secondSeed;
      }
      first = Math.imul(first ^ code, 0x01000193);
      second = Math.imul((second >>> 15) ^ second ^ code, 0x85ebca6b);
      before = kind;
    }
    return text ? tokens + countWord(text, start, text.length, first, second) : 0;
  };
}

const kindAt = (text: string, at: number): number => KINDS[text.charCodeAt(at)] ?? BEYOND_ASCII;

/** Numbers are split in threes, from their start. */
const isAfterThreeDigits = (text: string, start: number, at: number): boolean =>
  (at - 3 === start || (at - 4 >= start && kindAt(text, at - 4) === SPACE)) &&
  kindAt(text, at - 3) === DIGIT &&
  kindAt(text, at - 2) === DIGIT;

/** The last space of an indentation belongs to what follows it. */
function opensWord(text: string, at: number): boolean {
  const next = kindAt(text, at + 1);
  return next !== SPACE && next !== BLANK && next !== BEYOND_ASCII;
}
