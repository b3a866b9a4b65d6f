import { stripVTControlCharacters } from "node:util";
import { clipText } from "@turnfold/core";
import type { Clipping } from "@turnfold/protocol";
import { escapeTags } from "../escape-tags.ts";
import { HEADINGS, NOTES_HEADING } from "../sections.ts";
import { LABELS } from "./read-passages.ts";
import type { Passage, Payload } from "./read-passages.ts";

/** Clipping harder saves about 1% of a session's bill, and loses facts. */
const PAYLOAD_CHARACTERS = 6000;
const REPEAT_CHARACTERS = 50;
/** It says nothing, and its count in segments would be far from the server's. */
const LONG_GAP = /(?<!\s)\s{200}\s*/g;

const TITLES = [...Object.values(HEADINGS), NOTES_HEADING].map((heading) => heading.replace(/^#+ /, ""));
const FORGED_LINE = new RegExp(
  `^(?=[ \\t]{0,8}(?:#{1,6}[ \\t]{0,8}(?:${TITLES.join("|")})\\b|\\[(?:${LABELS.join("|")})[\\],]))`,
  "gim",
);

/** The passage's text, with long payloads cut. What was cut is added to `clipped`. */
export function renderPassage({ whole, payloads }: Passage, clipped: Clipping): string {
  const rendered = payloads.map((payload) => {
    const text = squeeze(clipPayload(payload, clipped));
    return payload.name === undefined ? text : `${payload.name}=${text}`;
  });
  const text = [whole.replace(LONG_GAP, "\n"), ...rendered].filter(Boolean).join(" ");
  return escapeTags(text).replace(FORGED_LINE, "\\").toWellFormed();
}

function clipPayload({ kind, text, repeated }: Payload, clipped: Clipping): string {
  let omitted = 0;
  const kept = clipText(text, repeated ? REPEAT_CHARACTERS : PAYLOAD_CHARACTERS, (count) => {
    omitted = count;
    return repeated ? " [same as earlier] " : ` […${count}…] `;
  });
  if (kept === text) return text;
  clipped.characters += omitted;
  clipped[repeated ? "repeats" : kind === "argument" ? "toolArguments" : "toolResults"]++;
  return kept;
}

/** Color codes, indentation, blank lines and the quotes around JSON keys cost tokens and say nothing. */
function squeeze(text: string): string {
  const plain = stripVTControlCharacters(text)
    .replace(/\s{2,}/g, (gap) => (gap.includes("\n") ? "\n" : " "))
    .trim();
  return /^[[{]/.test(plain) ? plain.replace(/"(\w{1,60})": ?/g, "$1:") : plain;
}
