import { HEADINGS, SECTIONS, type Section } from "../sections.ts";
import { oneLine } from "../span/one-line.ts";
import type { SummaryRequest } from "../summarizer.ts";
import type { SummaryParts } from "./summary-parts.ts";

const REQUEST_CHARACTERS = 160;

/** The headings of a summary that no model has written. They claim nothing, and point to the record. */
export function plainSections({ ledger, journal }: SummaryParts, kind: SummaryRequest["kind"]): string {
  const request = [...ledger, ...journal].find((line) => "speaker" in line && line.speaker === "user");
  const content: Partial<Record<Section, string>> = {
    goal: request && "text" in request ? `First request: ${oneLine(request.text, REQUEST_CHARACTERS)}` : "",
    constraints: "See the user's words below.",
    progress: "See the journal below.",
  };
  return SECTIONS[kind].flatMap((section) => [HEADINGS[section], content[section] || []].flat()).join("\n");
}
