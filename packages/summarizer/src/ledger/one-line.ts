import { clipText } from "@turnfold/core";

const SUMMARY_TAG = /<(?=\/?(?:ledger|read-files|modified-files|previous-summary)>)/g;

/** Puts a tool's text on one line, so that it cannot pass for a heading or a closing tag. */
export function oneLine(text: string, maxCharacters: number): string {
  const flat = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return clipText(flat, maxCharacters, () => "…").replace(SUMMARY_TAG, "&lt;");
}
