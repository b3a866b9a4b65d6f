import type { TermStatistics } from "./term-statistics.ts";

// BM25's usual constants.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
export const PASSAGE_WEIGHT = 0.4;
/** A result often lacks the words that say what it is. Its call has them. */
const CALL_SHARE = 0.25;
/** For each better hit with the same excerpt. */
const REPEAT_WEIGHT = 0.7;
const RECALLED_WEIGHT = 0.1;

/** All that scoring needs of a message that matched. */
export interface Finding {
  entryId: string;
  role: string;
  excerpt: string;
  length: number;
  /** By term, in the whole message. */
  frequencies: number[];
  /** By term, in its best passage. */
  passageStrengths: number[];
  sourceWeight: number;
  /** 2 with the whole query, 1 with a quotation or an identifier from it, else 0. */
  exactness: number;
  /** For a tool's result: the message with its call, if that matched too. */
  call?: Finding;
  /** The output of an earlier recall, which only copies other messages. */
  recalled?: boolean;
}

export interface ScoredFinding {
  finding: Finding;
  /** Its whole part is the exactness, and its fraction grows with the relevance. */
  score: number;
}

/** How many matches it takes in a message of this length to earn half of a term's weight. */
export const dampingOf = (length: number, { averageLength }: TermStatistics): number =>
  SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / averageLength);

/** Best first. Ties keep their order. */
export function scoreFindings(findings: readonly Finding[], statistics: TermStatistics): ScoredFinding[] {
  const weights = statistics.weights();
  const ownRelevance = ({ length, frequencies, passageStrengths, sourceWeight }: Finding): number => {
    const damping = dampingOf(length, statistics);
    const ofTerm = (frequency: number, term: number): number =>
      (weights[term] ?? 0) *
      (frequency / (frequency + damping) + PASSAGE_WEIGHT * (passageStrengths[term] ?? 0));
    return sourceWeight * frequencies.reduce((sum, frequency, term) => sum + ofTerm(frequency, term), 0);
  };
  const scored = (finding: Finding, repeats: number): ScoredFinding => {
    const { call, recalled, exactness } = finding;
    const discount = REPEAT_WEIGHT ** repeats * (recalled ? RECALLED_WEIGHT : 1);
    const relevance = discount * (ownRelevance(finding) + (call ? CALL_SHARE * ownRelevance(call) : 0));
    return { finding, score: (recalled ? 0 : exactness) + relevance / (relevance + 1) };
  };

  const timesShown = new Map<string, number>();
  return findings
    .map((finding) => scored(finding, 0))
    .sort(bestFirst)
    .map(({ finding }) => {
      const repeats = timesShown.get(finding.excerpt) ?? 0;
      timesShown.set(finding.excerpt, repeats + 1);
      return scored(finding, repeats);
    })
    .sort(bestFirst);
}

const bestFirst = (one: ScoredFinding, other: ScoredFinding): number => other.score - one.score;
