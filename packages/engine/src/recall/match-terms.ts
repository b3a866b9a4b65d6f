import { foldCase, isWordCharacter, type SearchTerm } from "./search-terms.ts";

/** More matches than this add next to nothing to a score. */
const MAX_MATCHES_PER_TERM = 32;
/** "log" in "logging" counts for less than in "log file" or "readLog". */
const PREFIX_FREQUENCY = 0.3;
const MIN_PREFIX_CHARACTERS = 3;
const MIN_INFIX_CHARACTERS = 5;
const INFIX_FREQUENCY = 0.1;

export interface TermMatches {
  /** Whole matches count 1, matches inside a longer word less. */
  frequency: number;
  /** Whether any match is more than a piece of a longer word. */
  whole: boolean;
  offsets: number[];
}

/** Where each term stands in the text. Terms are plain strings, never patterns. */
export function matchTerms(text: string, terms: readonly SearchTerm[]): TermMatches[] {
  const folded = foldCase(text);
  return terms.map(({ text: term }) => {
    const matches: TermMatches = { frequency: 0, whole: false, offsets: [] };
    let offset = folded.indexOf(term);
    for (; offset >= 0; offset = folded.indexOf(term, offset + term.length)) {
      const frequency = frequencyAt(text, offset, term.length);
      if (frequency === 0) continue;
      if (frequency === 1 && !matches.whole) Object.assign(matches, { whole: true, offsets: [] });
      matches.frequency += frequency;
      if ((frequency === 1 || !matches.whole) && matches.offsets.length < MAX_MATCHES_PER_TERM) {
        matches.offsets.push(offset);
      }
      if (matches.whole && matches.offsets.length === MAX_MATCHES_PER_TERM) break;
    }
    return matches;
  });
}

function frequencyAt(text: string, offset: number, length: number): number {
  if (!isBoundary(text, offset)) return length >= MIN_INFIX_CHARACTERS ? INFIX_FREQUENCY : 0;
  if (isBoundary(text, offset + length)) return 1;
  return length >= MIN_PREFIX_CHARACTERS ? PREFIX_FREQUENCY : 0;
}

function isBoundary(text: string, offset: number): boolean {
  if (!isWordCharacter(text[offset - 1]) || !isWordCharacter(text[offset])) return true;
  // Call arguments are searched as JSON, where a line break is a backslash and a letter.
  if (text[offset - 2] === "\\") return true;
  return /^(?:[a-z\d][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d)/.test(text.slice(offset - 1, offset + 2));
}
