import { type SpanMessage, textOf } from "@turnfold/core";
import type { Part, RecallResult } from "@turnfold/protocol";
import { inSlices } from "@turnfold/slices";
import { bestPassage } from "./best-passage.ts";
import { excerptAround } from "./excerpt.ts";
import { matchTerms, type TermMatches } from "./match-terms.ts";
import { type Finding, scoreFindings } from "./score-findings.ts";
import type { SearchTerm } from "./search-terms.ts";
import { isRecallCall } from "./searchable-messages.ts";
import { type AskedFor, askedFor, sourceWeight } from "./source-weight.ts";
import { TermStatistics } from "./term-statistics.ts";

/** A term's rarity is known only at the end, so many more findings are held than will be returned. */
const FINDINGS_PER_HIT = 5;
const MIN_FINDINGS = 200;

export type Hit = Omit<RecallResult["hits"][number], "inContext">;

interface MatchedMessage extends SpanMessage {
  text: string;
  matches: TermMatches[];
  /** The user's newest message. It often has the words of the search that it led to, but not the answer. */
  isRequest: boolean;
}

/**
 * The best matches, in one pass that holds a page and a bounded set of findings. Messages must come newest
 * first, within a page too. Ties go to the newer. `ofBranch` is for pages that are only a part of the branch.
 */
export async function rankMessages(
  terms: readonly SearchTerm[],
  pages: AsyncIterable<readonly SpanMessage[]>,
  limit: number,
  ofBranch?: TermStatistics,
): Promise<Hit[]> {
  const asked = askedFor(terms);
  const statistics = ofBranch ?? new TermStatistics(terms);
  const capacity = Math.max(MIN_FINDINGS, limit * FINDINGS_PER_HIT);
  const resultsByCallId = new Map<string, Finding>();
  let findings: Finding[] = [];
  let userMessages = 0;

  for await (const page of pages) {
    const messages: MatchedMessage[] = [];
    for (const message of page) {
      // An earlier search would match its own words best of all.
      const text = textOf(message.view.parts.filter((part) => !isRecallCall(part)));
      const matches = await inSlices(matchTerms(text, terms));
      if (!ofBranch) statistics.add(text, matches);
      messages.push({
        ...message,
        text,
        matches,
        isRequest: message.view.role === "user" && ++userMessages === 1,
      });
    }
    const weights = statistics.weights();
    for (const message of messages) {
      const finding = findingOf(message, terms, weights, asked);
      if (finding) findings.push(finding);
      pairWithResults(message.view.parts, finding, resultsByCallId);
    }
    if (findings.length < 2 * capacity) continue;
    findings = scoreFindings(findings, statistics)
      .slice(0, capacity)
      .map(({ finding }) => finding);
    for (const [callId, result] of resultsByCallId) {
      if (!findings.includes(result)) resultsByCallId.delete(callId);
    }
  }
  return scoreFindings(findings, statistics)
    .slice(0, limit)
    .map(({ finding: { entryId, role, excerpt }, score }) => ({
      entryId,
      role,
      excerpt,
      score: Number(score.toFixed(4)),
    }));
}

function findingOf(
  { entryId, view, text, matches, isRequest }: MatchedMessage,
  terms: readonly SearchTerm[],
  weights: readonly number[],
  asked: AskedFor,
): Finding | undefined {
  if (matches.every(({ frequency }) => frequency === 0)) return undefined;
  const passage = bestPassage(terms, matches, weights);
  const hasExactTerm = terms.some(({ exact }, term) => exact && matches[term]?.whole);
  return {
    entryId,
    role: view.role,
    // A slice of a string keeps the whole alive, and a copy does not.
    excerpt: structuredClone(excerptAround(text, passage)),
    length: text.length,
    frequencies: matches.map(({ frequency }) => frequency),
    passageStrengths: matches.map(({ strength }, term) => (passage.terms.includes(term) ? strength : 0)),
    sourceWeight: isRequest ? 1 : sourceWeight(view, text, passage.from, asked),
    exactness: matches[0]?.whole ? 2 : Number(hasExactTerm),
  };
}

/** A result is read before its call, and waits in `resultsByCallId` until that comes. */
function pairWithResults(
  parts: readonly Part[],
  finding: Finding | undefined,
  resultsByCallId: Map<string, Finding>,
): void {
  for (const part of parts) {
    if (part.type !== "toolCall") continue;
    const result = resultsByCallId.get(part.id);
    if (!result) continue;
    resultsByCallId.delete(part.id);
    result.call ??= finding;
    // One message may hold the results of several calls, and is a copy only if all were to recall.
    result.recalled = (result.recalled ?? true) && isRecallCall(part);
  }
  for (const part of parts) {
    if (part.type === "toolResult" && finding) resultsByCallId.set(part.callId, finding);
  }
}
