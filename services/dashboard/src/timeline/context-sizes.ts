import type { TimelineEntry } from "@turnfold/protocol";

/**
 * The context's size after each entry of a stretch of the branch that ends at the leaf. Imported entries have
 * no recorded size, so theirs is worked out from the nearest one that is known.
 */
export function contextSizes(entries: readonly TimelineEntry[], tokensAtLeaf: number): number[] {
  const sizes: Array<number | undefined> = [];
  for (const [index, entry] of entries.entries()) {
    const before = entry.parentId === null ? 0 : sizes[index - 1];
    const summed = before === undefined ? undefined : before + entry.tokens;
    sizes.push(entry.contextTokens ?? (entry.compaction ? sizeAfterCompaction(entries, index) : summed));
  }
  if (entries.length > 0) sizes[entries.length - 1] = tokensAtLeaf;
  // The first loaded entries may have no known size before them, so theirs is worked out backward from a later one.
  for (let index = entries.length - 2; index >= 0; index--) {
    const next = entries[index + 1]!;
    sizes[index] ??= next.compaction?.tokensBefore ?? Math.max(0, sizes[index + 1]! - next.tokens);
  }
  return sizes as number[];
}

function sizeAfterCompaction(entries: readonly TimelineEntry[], index: number): number | undefined {
  const { compaction, tokens } = entries[index]!;
  if (compaction?.tokensAfter !== undefined) return compaction.tokensAfter;
  let size = tokens;
  for (let kept = index; kept >= 0; kept--) {
    const entry = entries[kept]!;
    if (!entry.compaction) size += entry.tokens;
    if (entry.id === compaction?.firstKeptEntryId) return size;
  }
  return undefined;
}
