import { clipText } from "@turnfold/core";

const SUMMARY_TAG = /<(?=\/?(?:ledger|read-files|modified-files|previous-summary)>)/g;

/** A tool's text as part of one line, where it can open no section and close no block. */
export function oneLine(text: string, maxCharacters: number): string {
  const flat = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return clipText(flat, maxCharacters, () => "…").replace(SUMMARY_TAG, "&lt;");
}
