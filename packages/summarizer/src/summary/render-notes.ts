import type { CountText } from "@turnfold/core";
import { taggedLines } from "@turnfold/protocol";
import { clipToTokens } from "./clip-to-tokens.ts";
import { citation, indentRest } from "./render-words.ts";
import type { NotesBlock } from "./summary-parts.ts";

export const MAX_NOTES_TOKENS = 16_000;

const INTRODUCTION = "Details of the earlier work, oldest first. Where they differ, the later holds.";
const RECALL_HINT = " The recall tool finds the original messages.";
const FRAME_TOKENS = 40;

/** The newest blocks that fit, and what fits of the one before them. */
export function renderNotes(
  notes: readonly NotesBlock[],
  maxTokens: number,
  { countText, hasRecall }: { countText: CountText; hasRecall: boolean },
): string {
  const shown: string[] = [];
  let left = maxTokens - FRAME_TOKENS;
  for (const { firstEntryId, lastEntryId, text } of notes.toReversed()) {
    const heading = lastEntryId
      ? `Entries ${citation(firstEntryId)} to ${citation(lastEntryId)}:`
      : "Carried over:";
    // Bullets are safe at the margin, and indenting them would cost a token each.
    const whole = indentRest(`${heading}\n${text}`).replace(/^ {2}(?= *- )/gm, "");
    const block = clipToTokens(whole, left, countText);
    if (block) shown.unshift(block);
    if (block !== whole) break;
    left -= countText(block) + 1;
  }
  return shown.length > 0
    ? taggedLines("notes", [
        INTRODUCTION + (hasRecall ? RECALL_HINT : ""),
        ...shown.map((block) => `\n${block}`),
      ])
    : "";
}
