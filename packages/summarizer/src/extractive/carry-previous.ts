import { HEADINGS } from "../sections.ts";
import type { Section } from "../sections.ts";
import type { Excerpt } from "./excerpt.ts";
import { ALL_PHRASES } from "./phrases.ts";
import type { Phrases } from "./phrases.ts";

const SECTION_BY_HEADING = new Map<string, Section>(
  Object.entries(HEADINGS).map(([section, heading]) => [heading, section as Section]),
);
const EMPTY_LINE = /^(?:\((?:none\b.*|omitted)\)|none\.?|（?无）?|[-=_*]{3,})?$/i;

/** Where an earlier line belongs now, and its score there. New lines score from 1 to 3. */
const CARRIED: Record<Section, [Section, number]> = {
  goal: ["goal", 4],
  constraints: ["constraints", 4],
  progress: ["done", 1],
  done: ["done", 1.2],
  inProgress: ["nextSteps", 0.2],
  blocked: ["context", 0.2],
  decisions: ["decisions", 1.5],
  nextSteps: ["nextSteps", 0.5],
  context: ["context", 1],
  turnRequest: ["goal", 4.5],
  turnProgress: ["done", 1.2],
  turnContext: ["context", 1],
};
const LASTING_RULES = 3;
const SHORT_LIVED = new Set<Section>(["inProgress", "blocked", "nextSteps"]);

/** The lines of the previous summary, a model's or our own, that may still hold. */
export function carryPrevious(summary: string, phrases: Phrases, hasNewRequest: boolean): Excerpt[] {
  const isExtractive = ALL_PHRASES.some(({ notice }) => summary.includes(notice));
  const lines = readLines(summary);
  const firstRule = lines.findIndex(({ section }) => section === "constraints");
  return lines.flatMap(({ section: from, text }, index): Excerpt[] => {
    const opensWith = (phrase: keyof Phrases): boolean =>
      ALL_PHRASES.some((each) => text.startsWith(each[phrase]));
    if (opensWith("notice") || opensWith("lastSaid") || opensWith("lastCalls")) return [];
    if (hasNewRequest && (from === "turnRequest" || opensWith("laterRequest"))) return [];
    // What we picked as the latest state is outdated by now. A model's plan may reach further.
    if (isExtractive && SHORT_LIVED.has(from)) return [];
    const [section, usualBase] = CARRIED[from];
    // The first rules stand for good. Later ones that we picked must not crowd out the newest.
    const isLaterRule = isExtractive && from === "constraints" && index >= firstRule + LASTING_RULES;
    const base = isLaterRule ? 1.9 : usualBase;
    const prefix =
      from === "turnRequest" ? phrases.laterRequest : section === "nextSteps" ? phrases.plannedEarlier : "";
    const place = index / lines.length;
    // Finished work fades oldest first. Elsewhere, what was written first matters most.
    const score =
      base +
      (isExtractive || section === "done" ? 0 : 1) +
      (section === "done" || isLaterRule ? place : -place) / 10;
    return [{ section, text: prefix + text, at: place - 1, score }];
  });
}

/** A summary in some other shape is all context. */
function readLines(summary: string): Array<{ section: Section; text: string }> {
  let section: Section = "context";
  return summary.split("\n").flatMap((raw) => {
    const line = raw.trim();
    if (/^#{1,6} /.test(line)) {
      section = SECTION_BY_HEADING.get(line) ?? (line.startsWith("###") ? section : "context");
      return [];
    }
    const text = line.replace(/^(?:[-*+]|\d{1,3}[.)]) +(?:\[[ x]\] )?/, "");
    return EMPTY_LINE.test(text) || text.startsWith("```") ? [] : [{ section, text }];
  });
}
