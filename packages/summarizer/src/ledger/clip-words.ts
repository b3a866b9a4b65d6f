import { clipText } from "@turnfold/core";
import { CLIP_MARK } from "../summary/clip-to-tokens.ts";
import type { Words } from "../summary/summary-parts.ts";

const MIN_CHARACTERS = 60;
const SENTENCE_END = /(?<=[.!?] |[。！？；\n])/;

export const RULE_WORDING: RegExp =
  /\b(?:always|never|must|do not|don['’]?t (?!know|think|see|understand|get|have)|from now on|going forward|at all times|under no circumstances|make sure|remember|rule|whenever|every time|avoid|prefer|only (?:ever )?use|stick to|not allowed|forbidden|allergic|important)|不要|不得|不能|不许|不准|禁止|严禁|必须|务必|一定要|始终|永远|总是|一律|每次|以后|今后|从现在|记住|规则|只能|只用|切勿|请勿|别再/i;

/** Cuts words that cost `tokens` to about `allowance`. Keeps the head, the tail, and sentences that sound like rules. */
export function clipWords(words: Words, tokens: number, allowance: number): Words {
  const { text } = words;
  const maxCharacters = Math.max(MIN_CHARACTERS, Math.floor((0.85 * text.length * allowance) / tokens));
  if (tokens <= allowance || text.length <= maxCharacters) return words;
  const ends = clipText(text, Math.floor(maxCharacters * 0.5), () => CLIP_MARK);
  let rules = "";
  for (const sentence of text.split(SENTENCE_END)) {
    const rule = sentence.replaceAll(CLIP_MARK.trim(), "").trim();
    const fits = ends.length + rules.length + rule.length + CLIP_MARK.length <= maxCharacters;
    if (fits && RULE_WORDING.test(rule) && !ends.includes(rule) && !rules.includes(rule))
      rules += rule + CLIP_MARK;
  }
  const room = maxCharacters - rules.length - CLIP_MARK.length;
  return { ...words, text: clipText(text, room, () => CLIP_MARK + rules), clipped: true };
}
