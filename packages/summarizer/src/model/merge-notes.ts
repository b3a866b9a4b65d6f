import type { WrittenSummary } from "../summarizer.ts";
import type { Pace } from "../transcript/pace.ts";
import { type Segment, toSegments } from "../transcript/segments.ts";
import type { Attempt } from "./attempt.ts";
import { summarizeSegments } from "./summarize-segments.ts";

/** Merging aims under the room, as a model keeps to a length only roughly. */
const FILLED_SHARE = 0.85;
/** The share of their length that merged blocks keep, if there are enough old ones to make the room from. */
const KEPT_SHARE = 0.5;

/** As few of the oldest blocks as will bring all of them within `maxTokens`, since each rewrite loses detail. */
export function planMerge(
  sizes: readonly number[],
  maxTokens: number,
): { count: number; tokens: number; targetTokens: number } | undefined {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total <= maxTokens) return undefined;

  const excess = total - maxTokens * FILLED_SHARE;
  let count = 0;
  let tokens = 0;
  for (const size of sizes) {
    const isNewest = count === sizes.length - 1;
    // The newest block is spared for as long as the others can keep a fair part of the room.
    if (tokens * (1 - KEPT_SHARE) >= excess || (isNewest && tokens - excess >= maxTokens / 4)) break;
    tokens += size;
    count++;
  }
  return { count, tokens, targetTokens: Math.floor(tokens - excess) };
}

export async function mergeNotes(
  attempt: Attempt,
  blocks: readonly string[],
  { maxTokens, customInstructions }: { maxTokens: number; customInstructions: string | undefined },
  pace: Pace,
): Promise<WrittenSummary["mergedNotes"]> {
  const plan = planMerge(
    blocks.map((block) => attempt.countText(block)),
    maxTokens,
  );
  if (!plan) return undefined;
  const { count, tokens, targetTokens } = plan;
  const segments: Segment[][] = [];
  for (const block of blocks.slice(0, count))
    segments.push(await toSegments("part", block, attempt.countText, pace));
  const { sections } = await summarizeSegments(
    attempt,
    { shape: "notes", source: "partial-summary", targetTokens, maxTokens: tokens, customInstructions },
    segments.flat(),
    pace,
  );
  return { count, text: sections };
}
