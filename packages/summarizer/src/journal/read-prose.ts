import { oneLine } from "../span/one-line.ts";
import type { Statement } from "./excerpts.ts";

export const HEADING = /^#{1,4} \S/;
const ITEM = /^(?:[-*+] |\d+[.)] |\||\*\*|> )/;
const SENTENCE_END = /(?<=[^\d\s.][.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.) (?=[\p{Lu}`*])|(?<=[。！？])/u;
const REASON =
  /\b(?:because|so that|since|therefore|otherwise|instead|rather than|why|due to|must|never|always|should|cannot|only|not|recommend\w*|deci(?:de|sion)\w*|risk\w*|important|critical|most|[a-z]{3,}iest|(?:high|larg|bigg|hard)est|is an?|default\w*)\b|因为|所以|必须/gi;
const FINDING =
  /\b(?:because|due to|reali[sz]e|turns out|the (?:problem|issue|bug|cause|reason|fix)|root cause|which means|that means|fail(?:s|ed)|(?:does|did|wo|is|ca)n['’]t)\b|因为|原因/i;

const BOLD = /(?<![\w/])\*\*([^*]{1,200})\*\*/g;
const LINK = /\[([^[\]]{1,200})\]\([^()]{1,300}\)/g;
const HEADING_CHARACTERS = 120;

const sentencesIn = (paragraph: string): string[] => paragraph.split(SENTENCE_END);

/** A paragraph's first sentence tends to state its point, and others matter if they give a rule or a reason. */
export const paragraphStatements = (paragraph: string, openingWorth: number): Statement[] =>
  sentencesIn(paragraph).map((sentence, index) => ({
    text: sentence.replace(BOLD, "$1").replace(LINK, "$1"),
    worth: (index === 0 ? openingWorth : 0.3) + 0.8 * Math.min(2, sentence.match(REASON)?.length ?? 0),
  }));

/** The headings and sentences of Markdown or plain text, whose lines may be wrapped. */
export function proseStatements(lines: readonly string[]): Statement[] {
  const blocks: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    if (!before || HEADING.test(before) || HEADING.test(line) || ITEM.test(line)) blocks.push([line]);
    else blocks.at(-1)!.push(line);
  }
  const paragraphs = blocks.map((block) => block.join(" ").trim()).filter((text) => /\p{L}/u.test(text));
  let place: string | undefined;
  return paragraphs.flatMap((text, index) => {
    if (HEADING.test(text)) {
      place = oneLine(text, HEADING_CHARACTERS);
      return [{ text: place, worth: 0.8, place }];
    }
    const opensSection = HEADING.test(paragraphs[index - 1] ?? "");
    const worth = 0.6 + (opensSection ? 1 : 0) + (text.includes("**") ? 0.7 : 0);
    return (
      paragraphStatements(text, worth)
        // What ends in a colon says nothing without what follows.
        .filter((statement) => !statement.text.endsWith(":"))
        .map((statement) => ({ ...statement, place }))
    );
  });
}

export const isDocument = (statements: readonly Statement[]): boolean =>
  statements.some(({ text }) => HEADING.test(text));

/** The sentences of the agent's reasoning that state a cause or a finding. */
export const findingsIn = (reasoning: string): Statement[] =>
  reasoning
    .split("\n")
    .flatMap(sentencesIn)
    .filter((text) => FINDING.test(text) && !/[?:]$/.test(text))
    .map((text) => ({ text, worth: 1 }));
