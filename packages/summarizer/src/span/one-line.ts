import { clipText } from "@turnfold/core";

/** Puts a tool's text on one line, so that none of it can pass for a line of ours. */
export function oneLine(text: string, maxCharacters: number): string {
  const flat = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return clipText(flat, maxCharacters, () => "…").toWellFormed();
}
