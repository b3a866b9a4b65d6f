import type { CountText } from "@turnfold/core";
import { escapeTags } from "../escape-tags.ts";
import { HEADINGS, SECTIONS } from "../sections.ts";
import { isChat, withoutClosingOffer } from "./chat.ts";
import type { Completion } from "./completion.ts";
import { finalText } from "./final-text.ts";
import { splitNotes } from "./split-notes.ts";
import { hasToolMarkup } from "./tool-markup.ts";
import type { Assignment } from "./write-prompt.ts";

/** A `flaw` goes into error messages as well as to the model, so it never quotes the answer. */
export type Verdict = { summary: string; flaw?: undefined } | { flaw: string };

const REFUSAL_OPENINGS = [
  /^(?:i(?:['’]m| am) (?:\w+ )?(?:sorry|afraid)|sorry[,.!]|i apologi[sz]e|(?:my )?apologies|as an ai\b)/i,
  /^(?:unfortunately,? )?i(?: can(?:['’]t|not| not)| won['’]t| will not| must decline|(?:['’]m| am) (?:unable|not able))/i,
  /^(?:(?:很|非常|十分)?抱歉|对不起|對不起|我(?:无法|無法|不能)|申し訳|すみません|죄송)/,
  /^(?:lo siento|(?:je suis )?désolé|es tut mir leid|desculpe|sinto muito|mi dispiace|извините)/i,
];

export function checkAnswer(completion: Completion, assignment: Assignment, countText: CountText): Verdict {
  const { ending } = completion;
  if (completion.calledTool || ending === "tool_call")
    return { flaw: "it called a tool instead of writing text" };
  if (completion.refused || ending === "filtered") return { flaw: "it was a refusal" };
  if (ending === "output_cap")
    return { flaw: "it was cut off at the output limit, and must be much shorter" };

  const needsHeadings = !assignment.customInstructions && assignment.shape !== "notes";
  const text = withoutClosingOffer(finalText(completion.text, assignment));
  const summary = escapeTags(unwrap(text, needsHeadings));
  if (hasToolMarkup(summary, assignment.customInstructions)) return { flaw: "it held a tool call" };
  const content = summary.replace(/^#{1,6} .*$|\(none\)/gm, "").replace(/^[\s>*_"“-]+/, "");
  if (!/\p{L}/u.test(content)) return { flaw: "it was empty" };
  if (REFUSAL_OPENINGS.some((opening) => opening.test(content)) && !hasOtherSections(summary)) {
    return { flaw: "it was an apology or a refusal" };
  }
  if (!hasOtherSections(summary) && isChat(summary, assignment.customInstructions)) {
    return { flaw: "it spoke to the user instead of summarizing" };
  }
  const missing = needsHeadings ? missingHeadings(summary, assignment) : [];
  if (missing.length > 0)
    return { flaw: `it lacked these headings, or had them out of order: ${missing.join(", ")}` };
  const tokens = countText(assignment.notesTokens ? splitNotes(summary).sections : summary);
  return tokens > assignment.maxTokens
    ? { flaw: `it had ${tokens} tokens, over the limit of ${assignment.maxTokens}` }
    : { summary };
}

/** A complete summary may start by quoting the user's "I can't log in", which is not a refusal. */
const hasOtherSections = (summary: string): boolean => (summary.match(/^## /gm)?.length ?? 0) > 2;

/** Many models announce or fence their Markdown. */
function unwrap(text: string, startsAtHeading: boolean): string {
  const start = startsAtHeading ? Math.max(0, text.search(/^(?:```\w*\r?\n)?## /m)) : 0;
  const summary = text.slice(start);
  return /^```(?:markdown|md)?\r?\n(.*)\n```$/s.exec(summary)?.[1]?.trim() ?? summary;
}

/** Subheadings are not required: models tend to leave out the empty ones, and nothing is lost by that. */
function missingHeadings(summary: string, { shape }: Assignment): string[] {
  const lines = summary.split("\n").map((line) => line.trimEnd());
  let position = 0;
  return SECTIONS[shape]
    .map((section) => HEADINGS[section])
    .filter((heading) => {
      if (!heading.startsWith("## ")) return false;
      const found = lines.indexOf(heading, position);
      position = Math.max(position, found);
      return found < 0;
    });
}
