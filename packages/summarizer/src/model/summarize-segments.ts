import { packPieces, toSegments, tokensOf } from "../transcript/segments.ts";
import type { Segment } from "../transcript/segments.ts";
import type { Pace } from "../transcript/pace.ts";
import type { Attempt, Brief } from "./attempt.ts";
import { splitNotes } from "./split-notes.ts";

const MIN_ROOM_TOKENS = 400;
/** How many summaries of pieces should fit into the call that merges them. */
const MERGE_WIDTH = 5;

export interface Summarized {
  sections: string;
  /** One for each call that read a part of the conversation, oldest first. */
  notes: string[];
}

/**
 * One summary of all the segments: in one call if they fit, else piece by piece. The pieces' sections are then
 * merged, and their notes are kept as they are.
 */
export async function summarizeSegments(
  attempt: Attempt,
  brief: Brief,
  segments: Segment[],
  pace: Pace,
): Promise<Summarized> {
  const pieceBrief = briefForPieces(attempt, brief);
  const room = attempt.roomFor(brief);
  if (tokensOf(segments) <= room) {
    return (await ask(attempt, brief, segments)) ?? summarizeSegments(attempt, brief, segments, pace);
  }
  // The earlier notes are only for reference, and give way first.
  if (brief.earlierNotes)
    return summarizeSegments(attempt, { ...brief, earlierNotes: undefined }, segments, pace);

  const { previousSummary } = brief;
  const mergeBrief: Brief = { ...brief, source: "partial-summary", notesTokens: undefined };
  if (previousSummary && room < attempt.roomFor(pieceBrief) / 2) {
    // The previous summary crowds out the rest, so it is condensed first.
    const previous = await toSegments("part", previousSummary, attempt.countText, pace);
    const { partials } = await condense(attempt, mergeBrief, previous, pace);
    const condensed = partials.map((segment) => segment.text).join("");
    return summarizeSegments(attempt, { ...brief, previousSummary: condensed }, segments, pace);
  }

  const { partials, notes } = await condense(attempt, brief, segments, pace);
  const { sections } = await summarizeSegments(attempt, mergeBrief, partials, pace);
  return { sections, notes };
}

/** The brief for `part` of `whole`, with its share of the notes. */
export function withShareOfNotes(brief: Brief, part: readonly Segment[], wholeTokens: number): Brief {
  const { notesTokens } = brief;
  return { ...brief, notesTokens: notesTokens && Math.ceil((notesTokens * tokensOf(part)) / wholeTokens) };
}

async function ask(attempt: Attempt, brief: Brief, segments: Segment[]): Promise<Summarized | undefined> {
  const answer = await attempt.ask(brief, segments);
  if (answer === undefined) return undefined;
  const { sections, notes } = brief.notesTokens ? splitNotes(answer) : { sections: answer, notes: "" };
  return { sections, notes: notes ? [notes] : [] };
}

function briefForPieces(attempt: Attempt, brief: Brief): Brief {
  const pieceBrief = { ...brief, isPiece: true, previousSummary: undefined, earlierNotes: undefined };
  const room = attempt.roomFor(pieceBrief);
  if (room < MIN_ROOM_TOKENS) {
    throw attempt.error(`has no room for the conversation in a window of ${attempt.window} tokens`, {
      fatal: true,
    });
  }
  const targetTokens = Math.min(brief.targetTokens, Math.floor(room / MERGE_WIDTH));
  return { ...pieceBrief, targetTokens, maxTokens: Math.max(brief.maxTokens, targetTokens) };
}

async function condense(
  attempt: Attempt,
  brief: Brief,
  segments: Segment[],
  pace: Pace,
): Promise<{ partials: Segment[]; notes: string[] }> {
  const summaries = await summarizePieces(attempt, brief, segments);
  const partials: Segment[] = [];
  for (const { sections } of summaries)
    partials.push(...(await toSegments("part", sections, attempt.countText, pace)));
  // Each round has to gain something, or merging would never end.
  if (tokensOf(partials) > tokensOf(segments) * 0.9)
    throw attempt.error("wrote summaries as long as their pieces");
  return { partials, notes: summaries.flatMap(({ notes }) => notes) };
}

async function summarizePieces(attempt: Attempt, brief: Brief, segments: Segment[]): Promise<Summarized[]> {
  const pieceBrief = briefForPieces(attempt, brief);
  const tokens = tokensOf(segments);
  const summaries = packPieces(segments, attempt.roomFor(pieceBrief)).map(
    async (piece) =>
      (await ask(attempt, withShareOfNotes(pieceBrief, piece, tokens), piece)) ??
      summarizePieces(attempt, withShareOfNotes(brief, piece, tokens), piece),
  );
  return (await Promise.all(summaries)).flat();
}
