import type { Entry, ErrorCode, Role } from "@turnfold/protocol";
import type { CompactionOutcome } from "../machine/session-machine.ts";
import type { Calibration } from "../tokens/calibration.ts";
import type { Candidate, Leaf, Navigation, Run, SessionConfig, SpareSummary, Task, Totals } from "./state.ts";

/** Raise it, and add a migration, when a stored event changes meaning. */
export const LOG_FORMAT_VERSION = 1;

export interface EntryAppended {
  type: "entry_appended";
  entry: Entry;
  /** The parent's log position, or 0 at the root. */
  parent: number;
  /** Set on entries that put a message in the context, compactions aside. */
  role?: Role;
  /** Counted, not calibrated. For a compaction, its summary's; for an edit, its replacement's. */
  tokens: number;
  /** The number of messages from the root to here, leading system messages aside. */
  depth: number;
  /** A hash of those messages. Histories are matched by it. */
  chain: string;
  /** For a compaction: the log position of its first kept entry, or its own. */
  keptFrom?: number;
  /** For a compaction or an edit: the fingerprint of the message that callers get, and may send back. */
  echo?: string;
  /** For an edit: the fingerprint of the message as it was. */
  echoOf?: string;
  /** An assistant message written from a context that has changed since. */
  fromOldContext?: true;
  /** The size of the context with this entry. Not known for imported entries. */
  contextTokens?: number;
}

export interface Failure {
  code: ErrorCode;
  message: string;
}

export interface CompactionEnded {
  type: "compaction_ended";
  run: Pick<Run, "id" | "reason" | "startedAt">;
  outcome: CompactionOutcome;
  willRetry: boolean;
  /** The compaction entry's log position. */
  entryPosition?: number;
  degraded?: boolean;
  draftHit?: boolean;
  fromHook?: boolean;
  failure?: Failure;
  /** A hook has yet to hear of this. */
  notify?: boolean;
}

export interface NavigationEnded {
  type: "navigation_ended";
  navigationId: string;
  outcome: "moved" | "cancelled" | "aborted" | "failed";
  oldLeafId: string | null;
  newLeafId: string | null;
  summaryPosition?: number;
  failure?: Failure;
  notify?: boolean;
}

export type NewEvent =
  | { type: "session_created"; formatVersion: number; importedHeader?: Record<string, unknown> }
  | { type: "import_finished" }
  /** `null` clears a field. */
  | { type: "configured"; changes: { [Key in keyof SessionConfig]?: SessionConfig[Key] | null } }
  | EntryAppended
  | { type: "leaf_moved"; leaf: Leaf }
  /** The context changed other than at its end, so earlier usage no longer describes it. */
  | { type: "context_reset"; totals: Totals; unasked?: boolean }
  /** Logged for the first read after a reset only. */
  | { type: "context_served" }
  | { type: "usage_reported"; calibration: Calibration }
  | { type: "request_recorded"; keyHash: string; bodyHash: string; entryIds: string[]; contextTokens: number }
  | { type: "compaction_started"; run: Run }
  | { type: "overflow_joined"; ceiling: number }
  | { type: "overflow_abandoned" }
  | { type: "hook_agreed" }
  | CompactionEnded
  | { type: "navigation_started"; navigation: Navigation }
  | NavigationEnded
  | { type: "draft_requested"; task: Task }
  | { type: "draft_ready"; candidate: Candidate }
  | { type: "draft_dropped"; taskId: string; why: "failed" | "outdated" | "superseded" }
  | { type: "task_requested"; task: Task }
  | { type: "attempt_started"; deadline: number; guarded: boolean }
  | {
      type: "attempt_failed";
      attempt: number;
      maxAttempts: number;
      delayMs: number;
      errorMessage: string;
      draft: boolean;
    }
  | { type: "spare_summary_kept"; spare: SpareSummary }
  | { type: "hooks_notified"; position: number }
  | { type: "hooks_failed"; retryAt: number };

export type LogEvent = NewEvent & { at: number };

/** An entry with what the log knows about it. */
export type LoggedEntry = EntryAppended & { at: number; position: number };
