import { countTokens } from "./count.ts";
import type { StandInRequest } from "./options.ts";

const QUOTED_BLOCK = /^<(conversation|earlier-notes|[a-z-]+-summary)>$.*?^<\/\1>$/gms;
const HEADING = /^#{2,3} [A-Z][A-Za-z &]+$/gm;
const FILLER = "\n- One more detail of the work so far.";

export function isSummaryRequest({ body, turns }: StandInRequest): boolean {
  const hasTools = Array.isArray(body.tools) && body.tools.length > 0;
  return !hasTools && turns.some((turn) => turn.role === "system" && /summar/i.test(turn.text));
}

/** A well-formed summary, under the headings that the prompt's instructions list. It says nothing of the text. */
export function writeSummary(request: StandInRequest, tokens = 0): string {
  const headings = [...new Set(request.text.replace(QUOTED_BLOCK, "").match(HEADING))];
  const sentence = `Stand-in summary of ${request.inputTokens} tokens.`;
  const sections = headings.map((heading, index) => {
    if (heading.startsWith("## ") && headings[index + 1]?.startsWith("### ")) return heading;
    return `${heading}\n${heading === "## Next Steps" ? "1." : "-"} ${index === 0 ? sentence : "Noted."}`;
  });
  return padTo(sections.join("\n\n") || sentence, tokens);
}

export function padTo(text: string, tokens: number): string {
  const fillerTokens = countTokens(FILLER.repeat(10)) / 10;
  return text + FILLER.repeat(Math.max(0, Math.floor((tokens - countTokens(text)) / fillerTokens)));
}
