import type { TranscriptEntry } from "@turnfold/protocol";

export type ConversationRow =
  | { key: string; entry: TranscriptEntry; isSummarized: boolean }
  /** The divider between the summarized messages and those that the model still gets. */
  | { key: typeof CUT_KEY; entry?: undefined };

export const CUT_KEY = "cut";

export interface FoldedRows {
  rows: ConversationRow[];
  /** -1 if there is no cut among the loaded entries. */
  cutIndex: number;
}

/** Lays out the loaded end of a branch. While it is folded, all before the newest cut is left out. */
export function foldRows(entries: readonly TranscriptEntry[], isFolded: boolean): FoldedRows {
  const firstKeptId = entries.findLast((entry) => entry.compaction)?.compaction?.firstKeptEntryId;
  const cut = entries.findLastIndex((entry) => entry.id === firstKeptId);
  const rows: ConversationRow[] = entries.map((entry, index) => ({
    key: `entry:${entry.id}`,
    entry,
    isSummarized: index < cut,
  }));
  if (cut < 0) return { rows, cutIndex: -1 };
  rows.splice(cut, 0, { key: CUT_KEY });
  return isFolded ? { rows: rows.slice(cut), cutIndex: 0 } : { rows, cutIndex: cut };
}
