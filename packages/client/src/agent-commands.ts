import type { AgentState, CompactionResult } from "@turnfold/protocol";

/** What each of Pi Web's commands answers. */
export interface AgentAnswers {
  compact: CompactionResult;
  abort_compaction: null;
  set_auto_compaction: null;
  navigate_tree: { cancelled: boolean };
  get_state: AgentState;
}
