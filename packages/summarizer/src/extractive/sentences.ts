import { clipText } from "@turnfold/core";

/** What a long message has to say about itself stands near its start or its end. */
const MAX_READ_CHARACTERS = 8000;
const CODE_FENCE = /^ {0,8}```.*?(?:^ {0,8}```|(?![^]))/gms;
/** Harnesses wrap what they inject in tags with compound names, such as `<system-reminder>`. */
const INJECTED_BLOCK = /<([a-z]{1,20}[-_][a-z_-]{1,30}|skill|instructions)\b[^<>]{0,300}>.*?(?:<\/\1>|$)/gis;
const NOT_PROSE = /^(?:#{1,6} |\||[-=_*]{3}|<\/?\w+>$)/;
const LIST_MARKER = /^(?:[-*+•>]|\d{1,3}[.)])\s+(?:\[[ x]\] )?/;
const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|Mr|Ms|Dr|\d)\.) +(?=[\p{Lu}`"])|(?<=[。！？])(?![”」）])/u;
const MAX_JOINED_ITEMS = 6;

/** The prose of a message, sentence by sentence. A line that ends in a colon takes its list along. */
export function sentencesOf(text: string): string[] {
  const prose = clipText(text, MAX_READ_CHARACTERS, () => "\n").replace(CODE_FENCE, "");
  const lines: string[] = [];
  let joined = Infinity;
  for (const raw of prose.split("\n")) {
    const line = raw.replaceAll("**", "").replace(/\s+/g, " ").trim();
    if (!/\p{L}/u.test(line) || NOT_PROSE.test(line)) continue;
    const item = line.replace(LIST_MARKER, "");
    if (item !== line && joined < MAX_JOINED_ITEMS) {
      const previous = lines.pop() ?? "";
      lines.push(`${previous.replace(/[.。]$/, "")}${/[:：]$/.test(previous) ? " " : "; "}${item}`);
      joined++;
    } else {
      lines.push(item);
      joined = /[:：]$/.test(item) ? 0 : Infinity;
    }
  }
  return lines
    .flatMap((line) => line.split(SENTENCE_END))
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** The sentences that the user typed, without what the harness put around them. */
export function typedSentencesOf(text: string): string[] {
  return sentencesOf(clipText(text, 8 * MAX_READ_CHARACTERS, () => "\n").replace(INJECTED_BLOCK, ""));
}

/** Length in Latin letters' worth: a Chinese or Japanese character says about as much as three. */
export const weightOf = (text: string): number =>
  text.length + 2 * (text.match(/[\u3000-\u9fff]/g)?.length ?? 0);

/** The first sentences, up to the one that reaches `weight`. */
export function leadOf(sentences: readonly string[], weight: number): string {
  let lead = "";
  for (const sentence of sentences) {
    if (weightOf(lead) >= weight) break;
    lead += (lead && !/[。！？]$/.test(lead) ? (/[.!?:;,]$/.test(lead) ? " " : "; ") : "") + sentence;
  }
  return lead;
}
