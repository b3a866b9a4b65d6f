import type { CompactionResult } from "@turnfold/protocol";

/** Pi Web's commands, for `POST /api/agent/{id}`. */
export type AgentCommand =
  | { type: "compact"; customInstructions?: string }
  | { type: "abort_compaction" }
  | { type: "set_auto_compaction"; enabled: boolean }
  | { type: "navigate_tree"; targetId: string | null }
  | { type: "get_state" };

export interface AgentState {
  sessionId: string;
  isCompacting: boolean;
  isStreaming: boolean;
  autoCompactionEnabled: boolean;
  messageCount: number;
  contextUsage: { percent: number | null; contextWindow: number | null; tokens: number };
}

/** What each command answers. */
export interface AgentAnswers {
  compact: CompactionResult;
  abort_compaction: null;
  set_auto_compaction: null;
  navigate_tree: { cancelled: boolean };
  get_state: AgentState;
}
