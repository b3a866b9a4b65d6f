import type { Entry } from "./entries.ts";
import type { CompactionResult, Reason } from "./responses.ts";

export type SessionEvent =
  | { type: "compaction_start"; reason: Reason }
  | {
      type: "compaction_end";
      reason: Reason;
      result?: CompactionResult;
      aborted: boolean;
      willRetry: boolean;
      errorMessage?: string;
    }
  | {
      type: "summarization_retry_scheduled";
      attempt: number;
      maxAttempts: number;
      delayMs: number;
      errorMessage: string;
    }
  | { type: "entry_appended"; entryId: string; entryType: Entry["type"] }
  | { type: "leaf_moved"; leafId: string | null }
  | { type: "navigation_start"; targetId: string | null }
  | { type: "navigation_end"; cancelled: boolean; aborted: boolean; errorMessage?: string }
  | { type: "draft_changed"; draft: "none" | "preparing" | "ready" }
  | { type: "session_updated" };

/** An event with its place in the log, which is its SSE `id`. */
export interface PositionedEvent {
  position: number;
  event: SessionEvent;
}
