import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import { GptEncoding } from "gpt-tokenizer/GptEncoding";
import { rememberingWords } from "./remember-words.ts";

/** A long or unbroken text is counted in slices, which bounds what one run of letters can cost. */
const SLICE_CHARACTERS = 1024;
/** Most messages are this short and have spaces, and slicing them would only add work. */
const WHOLE_CHARACTERS = 16_384;
const RUN_CHARACTERS = 128;
const BREAK = /\S\s|\s\S/;
const BOUNDARY_SEARCH_CHARACTERS = 256;
/**
 * Counting stops after this many tokens or `MAX_COUNTED_CHARACTERS`, and the rest is estimated. The token bound
 * limits the time spent on dense text, such as Chinese.
 */
const MAX_WORK = 24_000;
/** A long run of letters is merged byte by byte, which takes several times as long as words do. */
const LONG_RUN = /(?<!\p{L})\p{L}{64}/u;
const LONG_RUN_WORK_PER_TOKEN = 4;
const MAX_COUNTED_CHARACTERS = 200_000;
/** No token runs from a letter or digit into white space or these marks, so a cut there changes no count. */
const TOKEN_BOUNDARY = /[\p{L}\p{N}](?=[\s",，。])/u;
const CACHED_WORDS = 30_000;
/** V8 copies a substring up to this length by itself. */
const COPIED_CHARACTERS = 12;
const GOLDEN_RATIO = 0.618_033_988_75;
const SPECIAL_TOKENS_ARE_TEXT = { disallowedSpecial: new Set<string>() };

let encoding: GptEncoding | undefined;

/** Built on first use: a process that only reads stored contexts never needs it. */
function tokenize(text: string): number {
  if (!encoding) {
    encoding = GptEncoding.getEncodingApi("o200k_base", () => ranks);
    encoding.setMergeCacheSize(CACHED_WORDS);
  }
  // The tokenizer caches words, and a cached substring would keep the whole text in memory.
  return encoding.countTokens(
    text.length > COPIED_CHARACTERS ? structuredClone(text) : text,
    SPECIAL_TOKENS_ARE_TEXT,
  );
}

const countExactly = rememberingWords(tokenize);

/** Counts o200k tokens. A text too long to count whole is estimated from slices spread evenly over it. */
export function countText(text: string): number {
  if (text.length <= SLICE_CHARACTERS || (text.length <= WHOLE_CHARACTERS && !hasUnbrokenRun(text)))
    return countExactly(text);
  const slices = Math.ceil(text.length / SLICE_CHARACTERS);
  const stride = spreadingStride(slices);
  let tokens = 0;
  let characters = 0;
  let work = 0;
  for (let step = 0; step < slices && work < MAX_WORK && characters < MAX_COUNTED_CHARACTERS; step++) {
    const start = ((step * stride) % slices) * SLICE_CHARACTERS;
    const slice = text.slice(boundaryNear(text, start), boundaryNear(text, start + SLICE_CHARACTERS));
    const counted = countExactly(slice);
    const hasLongRun = LONG_RUN.test(slice.slice(0, BOUNDARY_SEARCH_CHARACTERS));
    tokens += counted;
    work += hasLongRun ? counted * LONG_RUN_WORK_PER_TOKEN : counted;
    characters += slice.length;
  }
  return Math.ceil((tokens * text.length) / characters);
}

/** Finds each run of twice `RUN_CHARACTERS`. In ordinary text it reads only the start of each stretch. */
function hasUnbrokenRun(text: string): boolean {
  for (let start = 0; start + RUN_CHARACTERS <= text.length; start += RUN_CHARACTERS)
    if (!BREAK.test(text.slice(start, start + RUN_CHARACTERS))) return true;
  return false;
}

/** A step size that visits every slice once, in an order that samples the text evenly even if counting stops early. */
function spreadingStride(slices: number): number {
  let stride = Math.round(slices * GOLDEN_RATIO);
  while (greatestCommonDivisor(stride, slices) !== 1) stride++;
  return stride;
}

function greatestCommonDivisor(left: number, right: number): number {
  return right === 0 ? left : greatestCommonDivisor(right, left % right);
}

function boundaryNear(text: string, position: number): number {
  if (position === 0 || position >= text.length) return position;
  const found = TOKEN_BOUNDARY.exec(text.slice(position, position + BOUNDARY_SEARCH_CHARACTERS));
  if (found) return position + found.index + found[0].length;
  return text.codePointAt(position - 1)! > 0xffff ? position + 1 : position;
}
