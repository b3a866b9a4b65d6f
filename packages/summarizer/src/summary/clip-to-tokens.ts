import { clipText, type CountText } from "@turnfold/core";

export const CLIP_MARK = " […] ";

/** The head and tail of a text, within `maxTokens`. Empty if there is no room for any of it. */
export function clipToTokens(text: string, maxTokens: number, countText: CountText): string {
  let clipped = text;
  for (
    let characters = text.length, tokens = countText(text);
    tokens > maxTokens;
    tokens = countText(clipped)
  ) {
    characters = Math.floor((0.95 * characters * maxTokens) / tokens);
    if (characters < 20) return "";
    clipped = clipText(text, characters, () => CLIP_MARK);
  }
  return clipped;
}
