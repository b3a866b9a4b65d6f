import type { Part } from "@turnfold/protocol";
import { sameValue } from "../../keeper/imprint.ts";

/** What became of one part of a message. */
export type Revision = "keep" | "drop" | Part;

/** Pairs a message's parts with those of its replacement. Turnfold shortens and drops, but never reorders. */
export function alignParts(before: readonly Part[], after: readonly Part[]): Revision[] {
  const callIds = new Set(before.map(callIdOf));
  let next = 0;
  return before.map((part): Revision => {
    const revised = after[next];
    if (!revised || !canBecome(part, revised)) return "drop";
    // A new id means that a repair renamed this call. An id from the original message belongs to another part.
    if (callIdOf(revised) !== callIdOf(part) && callIds.has(callIdOf(revised))) return "drop";
    next++;
    return sameValue(part, revised) ? "keep" : revised;
  });
}

export function callIdOf(part: Part): string | undefined {
  if (part.type === "toolCall") return part.id;
  return part.type === "toolResult" ? part.callId : undefined;
}

function canBecome(part: Part, revised: Part): boolean {
  if (part.type === "reasoning" && "signed" in part)
    return revised.type === "reasoning" && "signed" in revised;
  return (
    part.type === revised.type || (revised.type === "text" && ["image", "file", "other"].includes(part.type))
  );
}

/** Applies the revisions to a framework's blocks. Each block corresponds to one part. */
export function reviseBlocks<Block>(
  blocks: readonly Block[],
  revisions: readonly Revision[],
  revise: (block: Block, part: Part) => Block,
): Block[] {
  return blocks.flatMap((block, index) => {
    const revision = revisions[index] ?? "keep";
    if (revision === "drop") return [];
    return [revision === "keep" ? block : revise(block, revision)];
  });
}

/** Revises the blocks inside a tool result. */
export function reviseContent<Block>(
  blocks: readonly Block[],
  parts: readonly Part[],
  toPart: (block: Block) => Part,
  revise: (block: Block, part: Part) => Block,
): Block[] {
  return reviseBlocks(blocks, alignParts(blocks.map(toPart), parts), revise);
}
