import type { CountText } from "@turnfold/core";
import type { Clipping } from "@turnfold/protocol";
import type { SplitSpan } from "../split-span.ts";
import { toSegments, tokensOf } from "./segments.ts";
import type { Segment } from "./segments.ts";
import type { Pace } from "./pace.ts";
import { PassageReader } from "./read-passages.ts";
import type { Passage } from "./read-passages.ts";
import { renderPassage } from "./render-passage.ts";

export interface Transcript {
  main: Segment[];
  turn: Segment[];
  clipped: Clipping;
}

export interface TranscriptOptions {
  countText: CountText;
  pace: Pace;
  /** The tokens that will be sent besides a transcript of this size: prompts and earlier summaries. */
  overheadTokens(transcriptTokens: number): number;
}

/** How many characters to keep of each tool output or argument. They are tried from most to fewest. */
const ALLOWANCES = [1600, 1200, 900, 700, 540, 420, 320, 240, 180, 130, 90];
/** The size target is relative to a plain transcript: whole prose and arguments, and this much of each output. */
const PLAIN_OUTPUT_CHARACTERS = 2000;
/** The summarizer's whole input aims at this share of a plain transcript's size. */
const TARGET_SHARE = 0.46;
/** Tool traffic this small is not worth cutting further. */
const MIN_TOOL_TOKENS = 500;

/**
 * Prose stays whole, and tool traffic gets the largest allowance that meets the target. So a session of long
 * file dumps and one of short records are each cut no harder than they need.
 */
export async function buildTranscript(span: SplitSpan, options: TranscriptOptions): Promise<Transcript> {
  const { countText, pace } = options;
  const reader = new PassageReader();
  const main = await reader.read(span.main, pace);
  const turn = await reader.read(span.turn, pace);

  const uncut = new Map<Passage, Segment[]>();
  let proseTokens = 0;
  let plainTokens = 0;
  const render = async (passage: Passage, allowance: number, clipped: Clipping): Promise<Segment[]> =>
    uncut.get(passage) ??
    toSegments(passage.label, renderPassage(passage, allowance, clipped), countText, pace);
  for (const passage of [...main, ...turn]) {
    if (passage.payloads.length > 0) {
      plainTokens += estimatePlainTokens(passage, countText);
      await pace();
      continue;
    }
    const segments = await render(passage, 0, nothingClipped());
    uncut.set(passage, segments);
    proseTokens += tokensOf(segments);
  }

  const target = (proseTokens + plainTokens) * TARGET_SHARE;
  const budget = Math.max(target - options.overheadTokens(target), proseTokens + MIN_TOOL_TOKENS);
  const renderAll = async (allowance: number): Promise<Transcript> => {
    const clipped = { ...nothingClipped(), attachments: reader.attachments };
    const transcript: Transcript = { main: [], turn: [], clipped };
    for (const [passages, segments] of [
      [main, transcript.main],
      [turn, transcript.turn],
    ] as const) {
      for (const passage of passages) {
        for (const segment of await render(passage, allowance, clipped)) segments.push(segment);
      }
    }
    return transcript;
  };
  return firstWithin(budget, ALLOWANCES, renderAll);
}

/** A binary search for the most generous allowance within the budget. Failing that, the tightest. */
async function firstWithin(
  budget: number,
  allowances: readonly number[],
  renderAll: (allowance: number) => Promise<Transcript>,
): Promise<Transcript> {
  let low = 0;
  let high = allowances.length - 1;
  let best: Transcript | undefined;
  while (low < high) {
    const middle = (low + high) >> 1;
    const transcript = await renderAll(allowances[middle] ?? 0);
    if (tokensOf(transcript.main) + tokensOf(transcript.turn) <= budget) [best, high] = [transcript, middle];
    else low = middle + 1;
  }
  return best ?? renderAll(allowances[high] ?? 0);
}

function estimatePlainTokens({ label, whole, payloads }: Passage, countText: CountText): number {
  if (label === "attachment") return 0;
  let tokens = countText(`[${label}] ${whole}\n`);
  for (const { kind, name = "", text } of payloads) {
    const sample = text.slice(0, PLAIN_OUTPUT_CHARACTERS);
    const scale = kind === "argument" && sample ? text.length / sample.length : 1;
    tokens += countText(`${name} ${sample}`) * scale;
  }
  return tokens;
}

const nothingClipped = (): Clipping => ({
  toolResults: 0,
  toolArguments: 0,
  repeats: 0,
  attachments: 0,
  characters: 0,
});
