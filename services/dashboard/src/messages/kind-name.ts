const NAMES = new Map([
  ["compaction", "summary"],
  ["branch_summary", "branch"],
  ["custom_message", "note"],
  ["context_edit", "edit"],
  ["model_change", "model"],
  ["thinking_level_change", "thinking"],
  ["session_info", "info"],
]);

/** A word short enough for the margin. */
export const kindName = (kind: string): string => NAMES.get(kind) ?? kind;
