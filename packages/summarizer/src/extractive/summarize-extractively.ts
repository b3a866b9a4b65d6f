import { setImmediate } from "node:timers/promises";
import type { CountText } from "@turnfold/core";
import { SECTIONS } from "../sections.ts";
import type { Section } from "../sections.ts";
import { splitSpan } from "../split-span.ts";
import type { Summarizer, SummaryRequest, WrittenSummary } from "../summarizer.ts";
import { carryPrevious } from "./carry-previous.ts";
import type { Excerpt } from "./excerpt.ts";
import { fillSections } from "./fill-sections.ts";
import { phrasesFor } from "./phrases.ts";
import type { Phrases } from "./phrases.ts";
import { MIN_WEIGHT, pickHistory } from "./pick-history.ts";
import { pickState } from "./pick-state.ts";
import { readTurns } from "./read-turns.ts";
import type { Turn } from "./read-turns.ts";
import { leadOf, weightOf } from "./sentences.ts";

/** Under this length, a split turn's own headings would take the room of all content. */
const MIN_TOKENS_FOR_TURN_SECTIONS = 250;
const SLICE_MESSAGES = 500;
const REQUEST_WEIGHT = 200;
/** Where a split turn's excerpts go. Its rules, obstacles and plans belong to the main summary. */
const TURN_SECTIONS: Partial<Record<Section, Section>> = {
  done: "turnProgress",
  decisions: "turnContext",
  context: "turnContext",
};

/** Fills the sections with the conversation's own sentences. It cannot follow custom instructions. */
export function summarizeExtractively(request: SummaryRequest, countText: CountText): WrittenSummary {
  const targetTokens = Math.min(request.targetTokens, request.maxTokens);
  const span = splitSpan(request);
  const isSplit = span.turn.length > 0 && targetTokens >= MIN_TOKENS_FOR_TURN_SECTIONS;
  const history = readTurns(isSplit ? span.main : [...span.main, ...span.turn]);
  const splitTurn = isSplit ? readTurns(span.turn) : [];
  const turns = [...history, ...splitTurn];

  const requests = requestsOf(turns);
  const previous = request.previousSummary ?? "";
  const phrases = phrasesFor(requests.slice(-20).join("") || previous);
  const carried = carryPrevious(previous, phrases, requests.some(isTelling));
  const excerpts = [
    ...carried,
    ...pickGoals(requests, requestsOf(history), carried, phrases),
    ...pickHistory(history),
    ...pickSplitTurn(splitTurn),
    ...pickState(turns, phrases),
  ];
  const sections = [...SECTIONS[request.kind], ...(isSplit ? SECTIONS.turn : [])];
  return {
    body: fillSections(excerpts, { sections, phrases, targetTokens, countText }),
    method: "extractive",
  };
}

/** Takes a long span in slices, each revising the summary so far, and lets other work run between them. */
export function createExtractiveSummarizer(countText: CountText): Summarizer {
  return {
    method: "extractive",
    async summarize(request) {
      const span = [...request.history, ...request.turnPrefix];
      let { previousSummary } = request;
      let done = 0;
      for (; span.length - done > 2 * SLICE_MESSAGES; done += SLICE_MESSAGES) {
        const history = span.slice(done, done + SLICE_MESSAGES);
        previousSummary = summarizeExtractively(
          { ...request, history, turnPrefix: [], previousSummary },
          countText,
        ).body;
        await setImmediate(undefined, { signal: request.signal });
      }
      request.signal?.throwIfAborted();
      const history = request.history.slice(done);
      const turnPrefix = span.slice(done + history.length);
      return summarizeExtractively({ ...request, history, turnPrefix, previousSummary }, countText);
    },
  };
}

function requestsOf(turns: readonly Turn[]): string[] {
  return turns.flatMap(({ request }) => (request ? [leadOf(request.sentences, REQUEST_WEIGHT)] : []));
}

const isTelling = (request: string): boolean => weightOf(request) >= MIN_WEIGHT;

/** The session's first request, and the history's last. A split turn's request has its own heading. */
function pickGoals(
  all: readonly string[],
  inHistory: readonly string[],
  carried: readonly Excerpt[],
  phrases: Phrases,
): Excerpt[] {
  const first = carried.some(({ section }) => section === "goal")
    ? undefined
    : (all.find(isTelling) ?? all[0]);
  const latest = inHistory.findLast(isTelling);
  const goals: Excerpt[] = [];
  if (first) goals.push({ section: "goal", text: first, at: 0, score: 4 });
  if (latest && latest !== first)
    goals.push({ section: "goal", text: phrases.laterRequest + latest, at: 1, score: 6 });
  return goals;
}

function pickSplitTurn(turns: readonly Turn[]): Excerpt[] {
  const asked = requestsOf(turns).map((text): Excerpt => ({ section: "turnRequest", text, at: 0, score: 1 }));
  const found = pickHistory(turns).map((excerpt) => ({
    ...excerpt,
    section: TURN_SECTIONS[excerpt.section] ?? excerpt.section,
    at: 1 + excerpt.at,
  }));
  return [...asked, ...found];
}
