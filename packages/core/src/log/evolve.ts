import { NO_SPENDING, spendingAfter } from "../cost/spending.ts";
import { INITIAL_PACE } from "../tokens/pace.ts";
import { applyChanges, splitChanges } from "./config-changes.ts";
import { LOG_FORMAT_VERSION, type LogEvent } from "./events.ts";
import { EMPTY_THREAD, evolveThread } from "./evolve-thread.ts";
import { type SessionState, type ThreadState, threadWithId } from "./state.ts";

export const EMPTY_STATE: SessionState = {
  version: 0,
  formatVersion: LOG_FORMAT_VERSION,
  createdAt: 0,
  updatedAt: 0,
  importing: false,
  entryCount: 0,
  config: {},
  threads: [EMPTY_THREAD],
  mainThreadId: 0,
  newestMessage: 0,
  spending: NO_SPENDING,
  notices: { positions: [], attempt: 1, dueAt: 0 },
};

/** The state after one more event. */
export function evolve(session: SessionState, event: LogEvent): SessionState {
  const version = session.version + 1;
  if (event.type === "text_redacted") return afterRedaction(session, event, version);
  const threads = session.threads.map((thread) =>
    thread.id === (event.thread ?? 0) ? evolveThread(thread, event, version, session.importing) : thread,
  );
  return { ...session, threads, ...changesOf(session, event, version), version, updatedAt: event.at };
}

/** It is no activity of the conversation, so the session's expiry and its place in listings stay. */
function afterRedaction(
  { heldAt: _heldAt, redactions = [], ...session }: SessionState,
  event: Extract<LogEvent, { type: "text_redacted" }>,
  version: number,
): SessionState {
  const threads = session.threads.map((thread) => evolveThread(thread, event, version, false));
  return { ...session, threads, redactions: [...redactions, event.redaction], version };
}

function changesOf(
  session: SessionState,
  event: LogEvent,
  position: number,
): Partial<SessionState> | undefined {
  const { threads, notices } = session;
  const threadId = event.thread ?? 0;
  switch (event.type) {
    case "session_created":
      return {
        formatVersion: event.formatVersion,
        createdAt: event.at,
        importing: event.importedHeader !== undefined,
      };
    case "format_upgraded":
      return { formatVersion: event.formatVersion };
    case "call_counted":
    case "summarizer_counted":
      return { spending: spendingAfter(session.spending, event) };
    case "log_received":
      return { importing: true };
    case "log_accepted":
    case "import_finished":
      return { importing: false };
    case "configured":
      return { config: applyChanges(session.config, splitChanges(event.changes).session) };
    case "entry_appended":
      return {
        entryCount: session.entryCount + 1,
        newestMessage: event.role ? position : session.newestMessage,
      };
    case "thread_opened":
      return { threads: [...threads, openedThread(threadWithId(session, threadId)!, event, position)] };
    case "thread_closed":
      return { threads: threads.filter(({ id }) => id !== threadId) };
    case "writes_held":
      return { heldAt: event.at };
    case "summary_undone":
      return { undone: [...new Set(session.undone).add(event.source)] };
    case "thread_promoted":
      return { mainThreadId: threadId };
    case "compaction_ended":
    case "navigation_ended":
      if (!event.notify) return undefined;
      return {
        notices: {
          ...notices,
          positions: [...notices.positions, position],
          dueAt: Math.max(notices.dueAt, event.at),
        },
      };
    case "hooks_notified":
      return {
        notices: {
          positions: notices.positions.filter((due) => due > event.position),
          attempt: 1,
          dueAt: event.at,
        },
      };
    case "hooks_failed":
      return { notices: { ...notices, attempt: notices.attempt + 1, dueAt: event.retryAt } };
    default:
      return undefined;
  }
}

function openedThread(
  parent: ThreadState,
  { sameLineage, without }: Extract<LogEvent, { type: "thread_opened" }>,
  position: number,
): ThreadState {
  const { reported, counted, overhead } = parent.calibration;
  return {
    ...EMPTY_THREAD,
    id: position,
    lineage: sameLineage ? parent.lineage : position,
    config: applyChanges(parent.config, Object.fromEntries(without.map((field) => [field, null]))),
    requestedAt: position,
    // Usage from before this point is another thread's.
    reset: { position, served: false, unasked: false },
    calibration: { reported, counted, overhead: sameLineage ? overhead : 0 },
    changing: sameLineage ? parent.changing : [],
    pace: { ...INITIAL_PACE, summaryMs: parent.pace.summaryMs },
  };
}
