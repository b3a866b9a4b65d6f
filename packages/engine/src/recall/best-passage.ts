import type { TermMatches } from "./match-terms.ts";
import type { SearchTerm } from "./search-terms.ts";

/** About two sentences. */
const PASSAGE_CHARACTERS = 200;
/** An exact term decides the passage, whatever else stands together. */
const EXACT_WEIGHT = 100;

export interface Passage {
  from: number;
  to: number;
  /** The indexes of the terms that start in it. */
  terms: number[];
}

/** The stretch of a text in which the heaviest set of different terms stands together. */
export function bestPassage(
  terms: readonly SearchTerm[],
  matches: readonly TermMatches[],
  weights: readonly number[],
): Passage {
  const places = terms
    .flatMap(({ text: { length }, exact }, term) => {
      const { offsets = [], strength = 0 } = matches[term] ?? {};
      const weight = strength * (weights[term] ?? 0) + (exact ? EXACT_WEIGHT : 0);
      return offsets.map((offset) => ({ term, offset, length, weight }));
    })
    .sort((a, b) => a.offset - b.offset);

  let best: Passage = { from: 0, to: 0, terms: [] };
  let bestWeight = 0;
  for (const [index, { offset: from }] of places.entries()) {
    const passage: Passage = { from, to: from, terms: [] };
    let weight = 0;
    for (let next = index, place = places[next]; place; place = places[++next]) {
      if (place.offset - from > PASSAGE_CHARACTERS) break;
      if (passage.terms.includes(place.term)) continue;
      passage.terms.push(place.term);
      passage.to = Math.max(passage.to, place.offset + place.length);
      weight += place.weight;
    }
    if (weight > bestWeight) [best, bestWeight] = [passage, weight];
  }
  return best;
}
