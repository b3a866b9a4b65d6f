import { setImmediate } from "node:timers/promises";
import {
  type BranchMessage,
  type Cut,
  type Format,
  opensTurn,
  type SpanMessage,
  spanMessageOf,
  splitAtCut,
  sumTokens,
  type Thread,
} from "@turnfold/core";
import { mapInSlices } from "@turnfold/slices";
import { isSummarized, prepareMessage } from "../span/prepare-message.ts";
import { withoutToolTraffic } from "../span/without-tool-traffic.ts";
import type { SummaryRequest } from "../summarizer.ts";

const SECTIONS_TOKENS = 1500;
const LEAST_SECTIONS_TOKENS = 120;
/** A journal chooses its quotations by what the rest of their slice takes up. */
const SLICE_TOKENS = 100_000;
const SLICE_MESSAGES = 4000;
/** The share of a span's size that its summary may add to the one in view. */
const WORTHWHILE_SHARE = 0.6;

export async function spanMessagesOf(
  messages: readonly BranchMessage[],
  format: Format,
): Promise<SpanMessage[]> {
  return (await mapInSlices(messages, (stored) => spanMessageOf(stored, format))).filter(isSummarized);
}

export async function preparedMessagesOf(
  messages: readonly BranchMessage[],
  format: Format,
  { wordsOnly = false } = {},
): Promise<SpanMessage[]> {
  // Each slice may be too short to pause in, and there may be hundreds.
  await setImmediate();
  const span = await spanMessagesOf(messages, format);
  return mapInSlices(wordsOnly ? withoutToolTraffic(span) : span, prepareMessage);
}

/** A slice ends after a result or a user's message, so that results stay with their calls. */
export function slicesOf(messages: readonly BranchMessage[]): BranchMessage[][] {
  const slices: BranchMessage[][] = [[]];
  let tokens = 0;
  for (const stored of messages) {
    const isFull = tokens >= SLICE_TOKENS || slices.at(-1)!.length >= SLICE_MESSAGES;
    if (isFull && stored.role !== "tool" && slices.at(-1)!.at(-1)?.role !== "assistant") {
      slices.push([]);
      tokens = 0;
    }
    slices.at(-1)!.push(stored);
    tokens += stored.tokens;
  }
  return slices;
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

/** A summary must be well under what it replaces, so a small span gets a small one. */
export function worthwhileTokens({ branch, deps }: Thread, cut: Cut): number {
  const inView = branch.compaction ? deps.countText(branch.compaction.entry.summary) - 1 : 0;
  return Math.floor(inView + WORTHWHILE_SHARE * sumTokens(splitAtCut(branch.messages, cut).span));
}

/** The sections aim at a third of what is worth writing, which leaves the rest to the notes and the ledger. */
export function lengthsFor(
  room: number,
  worthwhile: number,
): Pick<SummaryRequest, "targetTokens" | "maxTokens"> {
  const third = Math.min(room, worthwhile) / 3;
  const targetTokens = Math.floor(Math.max(LEAST_SECTIONS_TOKENS, Math.min(SECTIONS_TOKENS, third)));
  return {
    targetTokens,
    maxTokens: Math.floor(Math.max(targetTokens, Math.min(4 * SECTIONS_TOKENS, 0.85 * room))),
  };
}
