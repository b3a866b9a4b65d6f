import { SLICE_CHARACTERS, type Steps } from "@turnfold/slices";
import { stem } from "porter2";
import { foldCase, isWordCharacter, type SearchTerm } from "./search-terms.ts";

/** More matches than this add next to nothing to a score. */
const MAX_MATCHES_PER_TERM = 32;
/** "logging" for "logs". */
const OTHER_FORM_FREQUENCY = 0.8;
const MAX_ENDING_CHARACTERS = 10;
/** "log" in "logger" counts for less than in "log file" or "readLog". */
const PREFIX_FREQUENCY = 0.3;
const MIN_PREFIX_CHARACTERS = 3;
const MIN_STEM_PREFIX_CHARACTERS = 4;
const MIN_INFIX_CHARACTERS = 5;
const INFIX_FREQUENCY = 0.1;

/** A long text is searched in slices, each with room on both sides for the longest term. */
export const MARGIN_CHARACTERS = 1100;

export interface TermMatches {
  /** Whole matches count 1, other forms and matches inside a longer word less. */
  frequency: number;
  /** Whether any match is more than a piece of a longer word. */
  whole: boolean;
  /** 1 with a whole match, less with only pieces, 0 with none. */
  strength: number;
  offsets: number[];
}

/** Where each term stands in the text. Terms are plain strings, never patterns. */
export function* matchTerms(text: string, terms: readonly SearchTerm[]): Steps<TermMatches[]> {
  const found = terms.map((): TermMatches => ({ frequency: 0, whole: false, strength: 0, offsets: [] }));
  for (let start = 0; start < text.length; start += SLICE_CHARACTERS) {
    const from = Math.max(0, start - MARGIN_CHARACTERS);
    const slice = text.slice(from, start + SLICE_CHARACTERS + MARGIN_CHARACTERS);
    const folded = foldCase(slice);
    for (const [index, term] of terms.entries()) {
      const matches = found[index]!;
      const sought = term.forms?.start ?? term.text;
      for (
        let offset = folded.indexOf(sought, start - from);
        offset >= 0 && from + offset < start + SLICE_CHARACTERS && !hasEnough(matches);
        offset = folded.indexOf(sought, offset + sought.length)
      ) {
        addMatch(matches, from + offset, frequencyAt(slice, folded, offset, term));
      }
      if (text.length > SLICE_CHARACTERS) yield;
    }
  }
  return found;
}

const hasEnough = ({ whole, offsets }: TermMatches): boolean =>
  whole && offsets.length === MAX_MATCHES_PER_TERM;

function addMatch(matches: TermMatches, offset: number, frequency: number): void {
  if (frequency === 0) return;
  const whole = frequency >= OTHER_FORM_FREQUENCY;
  if (whole && !matches.whole) Object.assign(matches, { whole, offsets: [] });
  matches.frequency += frequency;
  matches.strength = matches.whole ? 1 : PREFIX_FREQUENCY;
  if (whole === matches.whole && matches.offsets.length < MAX_MATCHES_PER_TERM) matches.offsets.push(offset);
}

function frequencyAt(
  text: string,
  folded: string,
  offset: number,
  { text: word, forms }: SearchTerm,
): number {
  const asWritten = folded.startsWith(word, offset);
  if (!isBoundary(text, offset))
    return asWritten && word.length >= MIN_INFIX_CHARACTERS ? INFIX_FREQUENCY : 0;
  if (asWritten && isBoundary(text, offset + word.length)) return 1;
  if (forms) {
    let end = offset + forms.start.length;
    const last = end + MAX_ENDING_CHARACTERS;
    while (end < last && !isBoundary(text, end)) end++;
    if (stem(folded.slice(offset, end)) === forms.stem) return OTHER_FORM_FREQUENCY;
    if (forms.start.length >= MIN_STEM_PREFIX_CHARACTERS) return PREFIX_FREQUENCY;
  }
  return asWritten && word.length >= MIN_PREFIX_CHARACTERS ? PREFIX_FREQUENCY : 0;
}

function isBoundary(text: string, offset: number): boolean {
  if (!isWordCharacter(text[offset - 1]) || !isWordCharacter(text[offset])) return true;
  // Call arguments are searched as JSON, where a line break is a backslash and a letter.
  if (text[offset - 2] === "\\") return true;
  return /^(?:[a-z\d][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d)/.test(text.slice(offset - 1, offset + 2));
}
