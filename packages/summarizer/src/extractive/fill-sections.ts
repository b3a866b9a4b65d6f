import type { CountText } from "@turnfold/core";
import { escapeTags } from "../escape-tags.ts";
import { HEADINGS } from "../sections.ts";
import type { Section } from "../sections.ts";
import type { Excerpt } from "./excerpt.ts";
import type { Phrases } from "./phrases.ts";
import { shorten } from "./shorten.ts";

export interface Layout {
  sections: readonly Section[];
  phrases: Phrases;
  targetTokens: number;
  countText: CountText;
}

/** Each section's share of the room while all want more, and the most lines that are worth reading in it. */
const CLAIMS: Record<Section, { share: number; maxLines: number }> = {
  goal: { share: 12, maxLines: 6 },
  constraints: { share: 4, maxLines: 20 },
  progress: { share: 0, maxLines: 0 },
  done: { share: 5, maxLines: 30 },
  inProgress: { share: 3, maxLines: 3 },
  blocked: { share: 2, maxLines: 3 },
  decisions: { share: 2, maxLines: 12 },
  nextSteps: { share: 2.5, maxLines: 8 },
  context: { share: 2, maxLines: 20 },
  turnRequest: { share: 6, maxLines: 1 },
  turnProgress: { share: 3, maxLines: 12 },
  turnContext: { share: 3, maxLines: 10 },
};
const LINE_FRAME_TOKENS = 3;
const MIN_WEIGHT_FOR_PREFACE = 250;
/** A rule or a next step is listed as such even when another section quotes it. */
const STANDS_ALONE = new Set<Section>(["goal", "constraints", "blocked", "nextSteps", "turnRequest"]);
/** Lines that open alike say the same, even when one of them was shortened. */
const SAME_OPENING_CHARACTERS = 60;

/** Deals the room out to the sections' best excerpts, and renders them in the order they were said. */
export function fillSections(excerpts: readonly Excerpt[], layout: Layout): string {
  const { targetTokens, countText } = layout;
  const chosen: Excerpt[] = [];
  const wanted = new Set(excerpts.map(({ section }) => section));
  const rendered = (): string => render(chosen, wanted, layout);
  let room = targetTokens - countText(rendered());
  for (const { line, tokens } of rankLines(excerpts, layout)) {
    if (tokens > room || chosen.some((other) => repeats(line, other))) continue;
    const covered = chosen.findIndex((other) => repeats(other, line));
    if (covered >= 0) room += countText(chosen.splice(covered, 1)[0]?.text ?? "");
    chosen.push(line);
    room -= tokens;
  }
  // Lines counted one by one can add up to a little less than the whole.
  while (chosen.length > 0 && countText(rendered()) > targetTokens) chosen.pop();
  return rendered();
}

function rankLines(excerpts: readonly Excerpt[], layout: Layout): Array<{ line: Excerpt; tokens: number }> {
  const maxWeight = Math.min(360, Math.max(80, Math.floor(layout.targetTokens / 3)));
  const ranked = layout.sections.flatMap((section) => {
    const { share, maxLines } = CLAIMS[section];
    const candidates = excerpts.filter((excerpt) => excerpt.section === section && excerpt.text);
    const distinct = new Map(
      candidates.toSorted((a, b) => a.score - b.score).map((each) => [each.text, each]),
    );
    const best = [...distinct.values()].sort((a, b) => b.score - a.score).slice(0, maxLines);
    let claimed = 0;
    return best.map((excerpt) => {
      const preface = maxWeight >= MIN_WEIGHT_FOR_PREFACE ? (excerpt.preface ?? "") : "";
      const line = { ...excerpt, text: asLine(preface + excerpt.text, maxWeight) };
      const tokens = layout.countText(line.text) + LINE_FRAME_TOKENS;
      claimed += tokens;
      return { line, tokens, turn: claimed / share };
    });
  });
  return ranked.sort((a, b) => a.turn - b.turn);
}

/** One line with no heading marks and no live tags, so that it cannot pass for structure. */
function asLine(text: string, maxWeight: number): string {
  const flat = text
    .slice(0, 4 * maxWeight)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(?:^#+|#{2,}) /g, "");
  return escapeTags(shorten(flat.trim(), maxWeight)).toWellFormed();
}

/** Whether `other` already says what `line` does. */
function repeats(line: Excerpt, other: Excerpt): boolean {
  const mayOverlap = STANDS_ALONE.has(line.section) || STANDS_ALONE.has(other.section);
  if (mayOverlap && line.section !== other.section) return false;
  const text = line.text.replace(/…$/, "");
  return other.text.includes(other.text.endsWith("…") ? text.slice(0, SAME_OPENING_CHARACTERS) : text);
}

/** A section that lost all its lines for lack of room must not claim that there were none. */
function render(
  lines: readonly Excerpt[],
  wanted: ReadonlySet<Section>,
  { sections, phrases }: Layout,
): string {
  const noticeSection = sections.includes("context") ? "context" : "goal";
  const blocks = sections.map((section) => {
    if (section === "progress") return HEADINGS.progress;
    const texts = lines
      .filter((line) => line.section === section)
      .sort((a, b) => a.at - b.at)
      .map((line) => line.text);
    if (section === noticeSection) texts.push(phrases.notice);
    if (section === "nextSteps" && texts.length === 0) texts.push(phrases.resume);
    const items = texts.map((text, index) => `${section === "nextSteps" ? `${index + 1}.` : "-"} ${text}`);
    return `${HEADINGS[section]}\n${items.join("\n") || (wanted.has(section) ? "(omitted)" : "(none)")}`;
  });
  return blocks.join("\n\n");
}
