import { textOf, type SpanMessage } from "@turnfold/core";
import type { RecallResult } from "@turnfold/protocol";
import { excerptAround } from "./excerpt.ts";
import { matchTerms, type TermMatches } from "./match-terms.ts";
import { searchTerms, type SearchTerm } from "./search-terms.ts";

// BM25's usual constants.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
/** A term's rarity is known only at the end, so many more findings are held than will be returned. */
const FINDINGS_PER_HIT = 5;
const MIN_FINDINGS = 200;

interface Finding {
  entryId: string;
  role: string;
  excerpt: string;
  length: number;
  frequencies: number[];
  /** 2 with the whole query, 1 with an identifier or a quotation from it, else 0. */
  exactness: number;
}

interface Statistics {
  messages: number;
  characters: number;
  messagesWithTerm: number[];
}

/** The best matches, in one pass that holds a page and a bounded set of findings. Ties go to the newer page. */
export async function rankMessages(
  query: string,
  pages: AsyncIterable<readonly SpanMessage[]>,
  limit: number,
): Promise<RecallResult["hits"]> {
  const terms = searchTerms(query);
  if (terms.length === 0) return [];
  const statistics: Statistics = { messages: 0, characters: 0, messagesWithTerm: terms.map(() => 0) };
  const capacity = Math.max(MIN_FINDINGS, limit * FINDINGS_PER_HIT);
  let findings: Finding[] = [];

  for await (const page of pages) {
    for (const { entryId, view } of page) {
      const text = textOf(view.parts);
      const matches = matchTerms(text, terms);
      tally(statistics, text, matches);
      if (matches.every(({ frequency }) => frequency === 0)) continue;
      findings.push({
        entryId,
        role: view.role,
        // A slice of a string keeps the whole alive, and a copy does not.
        excerpt: structuredClone(excerptOf(text, matches, termWeights(terms, statistics), terms)),
        length: text.length,
        frequencies: matches.map(({ frequency }) => frequency),
        exactness: exactnessOf(matches, terms),
      });
      if (findings.length >= 2 * capacity) findings = rank(findings, terms, statistics).slice(0, capacity);
    }
  }
  return rank(findings, terms, statistics)
    .slice(0, limit)
    .map(({ entryId, role, excerpt, score }) => ({
      entryId,
      role,
      excerpt,
      score: Number(score.toFixed(4)),
    }));
}

function tally(statistics: Statistics, text: string, matches: readonly TermMatches[]): void {
  statistics.messages++;
  statistics.characters += text.length;
  statistics.messagesWithTerm = statistics.messagesWithTerm.map(
    (count, term) => count + (matches[term]?.frequency ? 1 : 0),
  );
}

function termWeights(terms: readonly SearchTerm[], { messages, messagesWithTerm }: Statistics): number[] {
  return terms.map(({ weight }, term) => {
    const holders = messagesWithTerm[term] ?? 0;
    return weight * Math.log(1 + (messages - holders + 0.5) / (holders + 0.5));
  });
}

function exactnessOf(matches: readonly TermMatches[], terms: readonly SearchTerm[]): number {
  if (matches[0]?.whole) return 2;
  return terms.some(({ exact }, term) => exact && matches[term]?.whole) ? 1 : 0;
}

function excerptOf(text: string, matches: TermMatches[], weights: number[], terms: SearchTerm[]): string {
  const located = terms.flatMap(({ text: { length }, exact }, term) => {
    const weight = (weights[term] ?? 0) + (exact ? 100 : 0);
    return (matches[term]?.offsets ?? []).map((offset) => ({ term, offset, length, weight }));
  });
  return excerptAround(text, located);
}

/** A score's whole part is the exactness, and its fraction grows with BM25. */
function rank(
  findings: readonly Finding[],
  terms: readonly SearchTerm[],
  statistics: Statistics,
): Array<Finding & { score: number }> {
  const weights = termWeights(terms, statistics);
  const averageLength = statistics.characters / statistics.messages;
  return findings
    .map((finding) => {
      const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * finding.length) / averageLength);
      const relevance = finding.frequencies.reduce(
        (sum, frequency, term) => sum + ((weights[term] ?? 0) * frequency) / (frequency + damping),
        0,
      );
      return { ...finding, score: finding.exactness + relevance / (relevance + 1) };
    })
    .sort((a, b) => b.score - a.score);
}
