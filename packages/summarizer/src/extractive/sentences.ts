import { clipText } from "@turnfold/core";
import { proseLines } from "./prose-lines.ts";

/** What a long message has to say about itself stands near its start or its end. */
const MAX_READ_CHARACTERS = 8000;
/** Harnesses wrap what they inject in tags with compound names, such as `<system-reminder>`. */
const INJECTED_BLOCK = /<([a-z]{1,20}[-_][a-z_-]{1,30}|skill|instructions)\b[^<>]{0,300}>.*?(?:<\/\1>|$)/gis;
const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|Mr|Ms|Dr|\d)\.) +(?=[\p{Lu}`"])|(?<=[。！？])(?![”」）])/u;

export function sentencesOf(text: string): string[] {
  return proseLines(clipText(text, MAX_READ_CHARACTERS, () => "\n"))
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
