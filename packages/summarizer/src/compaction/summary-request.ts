import {
  type BranchMessage,
  type Format,
  isKeptFromModel,
  opensTurn,
  type SpanMessage,
  spanMessageOf,
  sumTokens,
} from "@turnfold/core";
import { mapInSlices } from "../map-in-slices.ts";
import type { SummaryRequest } from "../summarizer.ts";

const LEAST_TARGET_TOKENS = 120;

/** What a summary is written from: no system prompt, and no command that the user kept from the model. */
export async function spanMessagesOf(
  messages: readonly BranchMessage[],
  format: Format,
): Promise<SpanMessage[]> {
  const span = await mapInSlices(messages, (stored) => spanMessageOf(stored, format));
  return span.filter(({ view }) => view.role !== "system" && !isKeptFromModel(view));
}

export function splitTurn(
  span: SpanMessage[],
  firstKept: SpanMessage | undefined,
): Pick<SummaryRequest, "history" | "turnPrefix"> {
  const turnStart =
    firstKept && !opensTurn(firstKept.view) ? span.findLastIndex(({ view }) => opensTurn(view)) : -1;
  return turnStart < 0
    ? { history: span, turnPrefix: [] }
    : { history: span.slice(0, turnStart), turnPrefix: span.slice(turnStart) };
}

/** The sections get a quarter of the budget to aim for, which leaves the rest to the ledger. */
export function lengthsFor(
  summaryTokens: number,
  replaced: ReadonlyArray<{ tokens: number }>,
): Pick<SummaryRequest, "targetTokens" | "maxTokens"> {
  const target = Math.max(LEAST_TARGET_TOKENS, Math.min(summaryTokens, sumTokens(replaced)) / 4);
  return { targetTokens: Math.floor(target), maxTokens: Math.floor(Math.max(target, 0.85 * summaryTokens)) };
}
