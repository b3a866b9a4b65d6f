import type { CountText } from "@turnfold/core";
import type { Pace } from "./pace.ts";

/** A short run of the transcript with its token count. A transcript that needs several calls is split between these. */
export interface Segment {
  text: string;
  tokens: number;
  /** What precedes the text when the segment opens a piece in the middle of a message. */
  resumption: string;
}

/** Small enough that even a text of rare characters fits a small window. */
const SEGMENT_CHARACTERS = 800;

export async function toSegments(
  label: string,
  text: string,
  countText: CountText,
  pace: Pace,
): Promise<Segment[]> {
  const whole = `[${label}] ${text}\n`;
  const segments: Segment[] = [];
  for (let start = 0; start < whole.length;) {
    const run = nextRun(whole, start);
    segments.push({
      text: run,
      tokens: countText(run),
      resumption: start > 0 ? `[${label}, continued] ` : "",
    });
    start += run.length;
    await pace();
  }
  return segments;
}

/** Ends between words where it can, so that a name is not parted across two pieces. */
function nextRun(text: string, start: number): string {
  const run = text.slice(start, start + SEGMENT_CHARACTERS);
  if (start + run.length === text.length) return run;
  const gap = Math.max(run.lastIndexOf(" "), run.lastIndexOf("\n"), run.lastIndexOf("。") + 1);
  return gap > SEGMENT_CHARACTERS / 2 ? run.slice(0, gap) : run.replace(/[\ud800-\udbff]$/, "");
}

export const tokensOf = (segments: readonly Segment[]): number =>
  segments.reduce((sum, segment) => sum + segment.tokens, 0);

export const joinSegments = (segments: readonly Segment[]): string =>
  (segments[0]?.resumption ?? "") + segments.map((segment) => segment.text).join("");

/** Packs the segments, in order, into pieces of at most `maxTokens` and of about equal size. */
export function packPieces(segments: readonly Segment[], maxTokens: number): Segment[][] {
  const total = tokensOf(segments);
  const evenShare = total / Math.ceil(total / maxTokens);
  const pieces: Segment[][] = [];
  let filled = Infinity;
  for (const segment of segments) {
    if (filled >= evenShare || filled + segment.tokens > maxTokens) {
      pieces.push([]);
      filled = 0;
    }
    pieces.at(-1)?.push(segment);
    filled += segment.tokens;
  }
  return pieces;
}
