const EXCERPT_CHARACTERS = 400;

export interface Match {
  term: number;
  offset: number;
  length: number;
  weight: number;
}

/** The stretch of the text in which the heaviest set of different terms stands together. */
export function excerptAround(text: string, matches: readonly Match[]): string {
  const { from, to } = densestStretch(matches.toSorted((a, b) => a.offset - b.offset));
  const lead = Math.max(0, Math.floor((EXCERPT_CHARACTERS - (to - from)) / 2));
  const start = Math.max(0, Math.min(from - lead, text.length - EXCERPT_CHARACTERS));
  const end = start + EXCERPT_CHARACTERS;
  const excerpt = text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${start > 0 ? "…" : ""}${excerpt}${end < text.length ? "…" : ""}`;
}

function densestStretch(matches: readonly Match[]): { from: number; to: number } {
  let best = { from: 0, to: 0, weight: 0 };
  for (const [index, first] of matches.entries()) {
    const stretch = { from: first.offset, to: first.offset, weight: 0 };
    const seen = new Set<number>();
    for (let next = index, match = matches[next]; match; match = matches[++next]) {
      if (match.offset - first.offset > EXCERPT_CHARACTERS / 2) break;
      if (seen.has(match.term)) continue;
      seen.add(match.term);
      stretch.weight += match.weight;
      stretch.to = Math.max(stretch.to, match.offset + match.length);
    }
    if (stretch.weight > best.weight) best = stretch;
  }
  return best;
}
