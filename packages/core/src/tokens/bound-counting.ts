import type { CountText } from "./count-view.ts";

const EXACT_TOKENS = 32_000;
const SAMPLED_TOKENS = 12_000;
const SAMPLE_CHARACTERS = 1000;
/** A run of one character has few tokens, and still takes time to read. So does each call. */
const CHARACTERS_PER_TOKEN_OF_WORK = 8;
const WORK_PER_TEXT = 2;

/**
 * A counter for the texts of one message. `countText` bounds its work on each, and a message may have thousands.
 * So later texts are estimated from a sample of each, and the last ones from the density of all before them.
 */
export function boundCounting(countText: CountText): CountText {
  let [work, tokens, characters] = [0, 0, 0];
  return (text) => {
    if (!text) return 0;
    if (work >= EXACT_TOKENS + SAMPLED_TOKENS) return Math.ceil((text.length * tokens) / characters);
    const isExact = work < EXACT_TOKENS;
    const start = Math.max(0, (text.length - SAMPLE_CHARACTERS) >> 1);
    const read = isExact ? text : text.slice(start, start + SAMPLE_CHARACTERS);
    const counted = countText(read);
    const cost = WORK_PER_TEXT + Math.max(counted, read.length / CHARACTERS_PER_TOKEN_OF_WORK);
    work = isExact ? Math.min(EXACT_TOKENS, work + cost) : work + cost;
    const estimate = isExact ? counted : Math.ceil((counted * text.length) / read.length);
    tokens += estimate;
    characters += text.length;
    return estimate;
  };
}
