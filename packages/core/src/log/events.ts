import type { Entry, ErrorCode, Message, Role, Warning } from "@turnfold/protocol";
import type { PricedCall } from "../cost/price-call.ts";
import type { CallIdentity } from "../cost/spending.ts";
import type { Tally } from "../cost/tally.ts";
import type { ObservedCache } from "../fold/observe-cache.ts";
import type { CompactionOutcome } from "../machine/session-machine.ts";
import type { Calibration } from "../tokens/calibration.ts";
import type {
  ChangingMessage,
  Leaf,
  Redaction,
  ServedContext,
  SessionConfig,
  ThreadConfig,
  Totals,
  Trim,
} from "./state.ts";
import type { FinishedSummary, Navigation, Run, SpareSummary, Task } from "./work.ts";

/** Raise it, and add to `upgrade-event.ts`, when a stored event changes meaning. */
export const LOG_FORMAT_VERSION = 2;

export interface EntryAppended {
  type: "entry_appended";
  entry: Entry;
  /** The parent's log position, or 0 at the root. */
  parent: number;
  /** Set on entries that put a message in the context, compactions aside. */
  role?: Role;
  /** Counted, not calibrated. For a compaction, its summary's; for an edit, its replacement's. */
  tokens: number;
  /** The part of `tokens` that is calls, results and reasoning. */
  toolTokens?: number;
  /** For a reply that says when it was asked for. */
  calledAt?: number;
  /** The number of messages appended from the root to here, leading system messages aside. */
  depth: number;
  /** For a message or a revision. It is stored, so that a history still matches after its text is erased. */
  fingerprint?: string;
  /** A hash of the history as it stands at this entry. */
  chain: string;
  /** For a compaction: the log position of its first kept entry, or its own. */
  keptFrom?: number;
  /** For a compaction: the log positions of the messages before its cut that it leaves out, and of their edits. */
  leftOut?: number[];
  /** For a compaction: its span's changes to tools and options, which are sent right after the summary. */
  carriedOver?: Message[];
  /** For a compaction: what its span and earlier ones held that no summary can stand for. */
  warnings?: Warning[];
  /** For a compaction that is a fold. */
  fold?: FoldFacts;
  /** For a revision, which is an edit that the caller's history made: its target's log position. */
  revises?: number;
  /** For a revision: the summary held its target. */
  withdrawsSummary?: true;
  /** For an entry that is repeated on a new branch: where it was first written. */
  copyOf?: { id: string; position: number };
  /** For a compaction or another edit: the fingerprint of the message that callers get, and may send back. */
  echo?: string;
  /** For such an edit: the fingerprint of the message as it was. */
  echoOf?: string;
  /** It held a redacted text. A message with one of the `aliases` is the one that is known by this `fingerprint`. */
  redacted?: { fingerprint: string; aliases: string[] };
  /** An assistant message written from a context that has changed since. */
  fromOldContext?: true;
  /** The size of the context with this entry. Not known for imported entries. */
  contextTokens?: number;
}

export interface FoldFacts {
  /** The ids of the newest compactions whose journal it extends. A draft that builds on one of them still holds. */
  extended: string[];
  /** The summary whose text it repeats, as `sourceOf` names it. Absent if it repeats none. */
  source?: number;
  /** How many times `keepRecentTokens` it kept. */
  keepFactor: number;
  /** Hashes of the newest outputs that were folded. */
  outputs: string[];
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
  isFold?: true;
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

type Config = SessionConfig & ThreadConfig;
/** `null` clears a field. */
export type ConfigChanges = { [Key in keyof Config]?: Config[Key] | null };

export type DraftEnd = "failed" | "outdated" | "superseded" | "committed";

export type SessionWideEvent =
  | { type: "session_created"; formatVersion: number; importedHeader?: Record<string, unknown> }
  /** Opens the first write of a newer format to a log. */
  | { type: "format_upgraded"; formatVersion: number }
  /** An exported log is being imported. The session is hidden from here until `log_accepted`. */
  | { type: "log_received" }
  | { type: "log_accepted" }
  /** The new thread takes its configuration from the event's thread, less the fields in `without`. */
  | { type: "thread_opened"; sameLineage: boolean; without: Array<keyof ThreadConfig> }
  | { type: "thread_closed" }
  | { type: "thread_promoted"; leafId: string | null }
  | { type: "request_recorded"; keyHash: string; bodyHash: string; entryIds: string[]; contextTokens: number }
  | { type: "summarizer_counted"; tally: Tally }
  | { type: "writes_held" }
  /** No event before it holds the text. It concerns every thread. */
  | { type: "text_redacted"; redaction: Redaction; places: number }
  | { type: "hooks_notified"; position: number }
  | { type: "hooks_failed"; retryAt: number };

export type ThreadEvent =
  | { type: "import_finished" }
  | { type: "configured"; changes: ConfigChanges }
  | EntryAppended
  | { type: "leaf_moved"; leaf: Leaf }
  /** The view changed, so earlier usage no longer describes the context. */
  | { type: "context_reset"; totals: Totals; unasked?: boolean }
  /** Messages were dropped or revised under the same view. Earlier usage holds for the rest. */
  | { type: "context_measured"; totals: Totals }
  /** With a size for each whole history. Without, for the first `GET /context` after a change. */
  | { type: "context_served"; size?: Pick<ServedContext, "tokens" | "lastMessage">; asSent?: true }
  | { type: "trim_noted"; trim?: Trim }
  | { type: "changes_noted"; changing: ChangingMessage[] }
  | { type: "usage_reported"; calibration: Calibration }
  /** `isMetered`: the tenant's day has the call already. */
  | ({ type: "call_counted"; model?: string; call: CallIdentity; isMetered?: true } & PricedCall)
  | { type: "cache_observed"; cache: ObservedCache }
  | { type: "compaction_started"; run: Run; isFold?: true }
  | { type: "overflow_joined"; ceiling: number }
  | { type: "overflow_abandoned" }
  | { type: "hook_agreed" }
  | { type: "trigger_resumed" }
  | CompactionEnded
  | { type: "navigation_started"; navigation: Navigation }
  | NavigationEnded
  | { type: "draft_requested"; task: Task }
  | { type: "draft_ready"; draft: FinishedSummary }
  | { type: "draft_dropped"; taskId: string; why: DraftEnd; failure?: Failure }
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
  /** On every branch, no compaction with this `sourceOf` stands. Each thread that had one in view records it. */
  | { type: "summary_undone"; source: number };

export type NewEvent = SessionWideEvent | ThreadEvent;

export interface EventStamp {
  at: number;
  /** Left out for a session's first thread. */
  thread?: number;
  /** The thread was not the main one. */
  aside?: true;
}

export type LogEvent = NewEvent & EventStamp;

/** An entry with what the log knows about it. `walkPath` marks the compactions that were undone. */
export type LoggedEntry = EntryAppended & EventStamp & { position: number; isUndone?: true };

/** The same for an entry and its copies on other branches. */
export const originalIdOf = (logged: LoggedEntry): string => logged.copyOf?.id ?? logged.entry.id;
