import type { CountText } from "@turnfold/core";
import type { Pace } from "./pace.ts";

/** A short run of the transcript with its token count. A transcript that needs several calls is split between these. */
export interface Block {
  text: string;
  tokens: number;
  /** What precedes the text when the block opens a piece in the middle of a message. */
  resumption: string;
}

/** Small enough that even a text of rare characters fits a small window. */
const BLOCK_CHARACTERS = 800;

export async function toBlocks(
  label: string,
  text: string,
  countText: CountText,
  pace: Pace,
): Promise<Block[]> {
  const whole = `[${label}] ${text}\n`;
  const blocks: Block[] = [];
  for (let start = 0; start < whole.length;) {
    const run = nextRun(whole, start);
    blocks.push({ text: run, tokens: countText(run), resumption: start > 0 ? `[${label}, continued] ` : "" });
    start += run.length;
    await pace();
  }
  return blocks;
}

/** Ends between words where it can, so that a name is not parted across two pieces. */
function nextRun(text: string, start: number): string {
  const run = text.slice(start, start + BLOCK_CHARACTERS);
  if (start + run.length === text.length) return run;
  const gap = Math.max(run.lastIndexOf(" "), run.lastIndexOf("\n"), run.lastIndexOf("。") + 1);
  return gap > BLOCK_CHARACTERS / 2 ? run.slice(0, gap) : run.replace(/[\ud800-\udbff]$/, "");
}

export const tokensOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, block) => sum + block.tokens, 0);

export const joinBlocks = (blocks: readonly Block[]): string =>
  (blocks[0]?.resumption ?? "") + blocks.map((block) => block.text).join("");

/** Packs the blocks, in order, into pieces of at most `maxTokens` and of about equal size. */
export function packPieces(blocks: readonly Block[], maxTokens: number): Block[][] {
  const total = tokensOf(blocks);
  const evenShare = total / Math.ceil(total / maxTokens);
  const pieces: Block[][] = [];
  let filled = Infinity;
  for (const block of blocks) {
    if (filled >= evenShare || filled + block.tokens > maxTokens) {
      pieces.push([]);
      filled = 0;
    }
    pieces.at(-1)?.push(block);
    filled += block.tokens;
  }
  return pieces;
}
