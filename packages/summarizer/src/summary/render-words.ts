import { oneLine } from "../span/one-line.ts";
import type { Words } from "./summary-parts.ts";

const SPEAKERS: Record<Words["speaker"], string> = {
  user: "User",
  answer: "User's answer",
  system: "System",
  agent: "Agent",
  note: "Application",
};
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const LOOKS_LIKE_OURS = new RegExp(
  `^(?=\\s{0,8}(?:${Object.values(SPEAKERS).join("|")})(?: \\[[^\\]]{0,200}\\])?(?: \\(clipped\\))?:)`,
);

export const citation = (entryId: string): string => `[${oneLine(entryId, 200)}]`;

/** Only our own lines start at the margin, so nobody's text can pass for another's. */
export function indentRest(text: string): string {
  const [first, ...rest] = text.split(LINE_BREAK);
  return [first, ...rest.map((line) => line && `  ${line.replace(LOOKS_LIKE_OURS, "\\")}`)].join("\n");
}

/** The agent's many remarks are whole, so their entries would cost tokens and open nothing new. */
export function renderWords({ speaker, entryId, text, clipped }: Words): string {
  const entry = speaker === "agent" && !clipped ? "" : ` ${citation(entryId)}`;
  return `${SPEAKERS[speaker]}${entry}${clipped ? " (clipped)" : ""}: ${indentRest(text)}`;
}

/** Without the blank line, Markdown would run the words into the line before. */
export const wordsParagraph = (words: Words): string => `\n${renderWords(words)}`;
