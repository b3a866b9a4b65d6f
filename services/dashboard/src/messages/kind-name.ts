import type { TreeEntry } from "@turnfold/protocol";

const NAMES = new Map([
  ["compaction", "summary"],
  ["branch_summary", "branch"],
  ["custom_message", "note"],
  ["context_edit", "edit"],
  ["model_change", "model"],
  ["thinking_level_change", "thinking"],
  ["session_info", "info"],
]);

/** A fold is stored as a compaction, and is shown as a kind of its own. */
export const kindOf = ({ kind, compaction }: Pick<TreeEntry, "kind" | "compaction">): string =>
  compaction?.isFold ? "fold" : kind;

/** A word short enough for the margin. */
export const kindName = (kind: string): string => NAMES.get(kind) ?? kind;
