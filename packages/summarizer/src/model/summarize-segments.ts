import { packPieces, toSegments, tokensOf } from "../transcript/segments.ts";
import type { Segment } from "../transcript/segments.ts";
import type { Pace } from "../transcript/pace.ts";
import type { Attempt, Brief } from "./attempt.ts";

const MIN_ROOM_TOKENS = 400;
/** How many summaries of pieces should fit into the call that merges them. */
const MERGE_WIDTH = 5;

/** One summary of all the segments: in one call if they fit, else piece by piece and then merged. */
export async function summarizeSegments(
  attempt: Attempt,
  brief: Brief,
  segments: Segment[],
  pace: Pace,
): Promise<string> {
  const pieceBrief = briefForPieces(attempt, brief);
  const room = attempt.roomFor(brief);
  if (tokensOf(segments) <= room) {
    return (await attempt.ask(brief, segments)) ?? summarizeSegments(attempt, brief, segments, pace);
  }

  const { previousSummary } = brief;
  if (previousSummary && room < attempt.roomFor(pieceBrief) / 2) {
    // The previous summary crowds out the rest, so it is condensed first.
    const previous = await toSegments("part", previousSummary, attempt.countText, pace);
    const shorter = await condense(attempt, { ...brief, source: "partial-summary" }, previous, pace);
    const condensed = shorter.map((segment) => segment.text).join("");
    return summarizeSegments(attempt, { ...brief, previousSummary: condensed }, segments, pace);
  }

  const partials = await condense(attempt, brief, segments, pace);
  return summarizeSegments(attempt, { ...brief, source: "partial-summary" }, partials, pace);
}

/** What pieces and merging add to the input of a text this long. */
export function estimateOverhead(attempt: Attempt, brief: Brief, textTokens: number): number {
  if (textTokens <= attempt.roomFor(brief)) return attempt.promptTokens(brief);
  const pieceBrief = briefForPieces(attempt, brief);
  const pieces = Math.ceil(textTokens / attempt.roomFor(pieceBrief));
  return attempt.promptTokens(brief) + pieces * (attempt.promptTokens(pieceBrief) + pieceBrief.targetTokens);
}

function briefForPieces(attempt: Attempt, brief: Brief): Brief {
  const pieceBrief = { ...brief, isPiece: true, previousSummary: undefined };
  const room = attempt.roomFor(pieceBrief);
  if (room < MIN_ROOM_TOKENS) {
    throw attempt.error(`has no room for the conversation in a window of ${attempt.window} tokens`, {
      fatal: true,
    });
  }
  const targetTokens = Math.min(brief.targetTokens, Math.floor(room / MERGE_WIDTH));
  return { ...pieceBrief, targetTokens, maxTokens: Math.max(brief.maxTokens, targetTokens) };
}

async function condense(attempt: Attempt, brief: Brief, segments: Segment[], pace: Pace): Promise<Segment[]> {
  const summaries = await summarizePieces(attempt, brief, segments);
  const partials: Segment[] = [];
  for (const summary of summaries)
    partials.push(...(await toSegments("part", summary, attempt.countText, pace)));
  // Each round has to gain something, or merging would never end.
  if (tokensOf(partials) > tokensOf(segments) * 0.9)
    throw attempt.error("wrote summaries as long as their pieces");
  return partials;
}

async function summarizePieces(attempt: Attempt, brief: Brief, segments: Segment[]): Promise<string[]> {
  const pieceBrief = briefForPieces(attempt, brief);
  const summaries = packPieces(segments, attempt.roomFor(pieceBrief)).map(
    async (piece) => (await attempt.ask(pieceBrief, piece)) ?? summarizePieces(attempt, brief, piece),
  );
  return (await Promise.all(summaries)).flat();
}
