import type { Passage } from "./best-passage.ts";

const EXCERPT_CHARACTERS = 400;

/** The passage, with as much text on each side as there is room for. */
export function excerptAround(text: string, { from, to }: Pick<Passage, "from" | "to">): string {
  const lead = Math.max(0, Math.floor((EXCERPT_CHARACTERS - (to - from)) / 2));
  const start = Math.max(0, Math.min(from - lead, text.length - EXCERPT_CHARACTERS));
  const end = start + EXCERPT_CHARACTERS;
  const excerpt = text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${start > 0 ? "…" : ""}${excerpt}${end < text.length ? "…" : ""}`;
}
