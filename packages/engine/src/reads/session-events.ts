import type { PositionedEvent, SessionEvent } from "@turnfold/protocol";
import { followLog } from "../log/follow-log.ts";
import { lifeOf } from "../log/incarnations.ts";
import { loadSession } from "../log/load-session.ts";
import type { PositionedLogEvent } from "../log/read-events.ts";
import { acrossRedactions } from "../log/read-session.ts";
import { SessionReader } from "../log/session-reader.ts";
import { compactionResultAt } from "./compaction-result.ts";

const POLL_MS = 15_000;

export async function* sessionEvents(
  reader: SessionReader,
  after: number | undefined,
  signal?: AbortSignal,
): AsyncGenerator<PositionedEvent> {
  // A position past the end belongs to an earlier life of the session, so all of this one is new.
  const { version } = reader.state;
  const start = after === undefined ? version : after > version ? 0 : after;
  for await (const logEvent of followLog(reader.runtime, reader.ref, {
    after: start,
    pollMs: POLL_MS,
    signal,
  })) {
    // The reader holds the session's prompt and metadata, for as long as the stream lasts.
    if (logEvent.type === "text_redacted" && logEvent.position > version) {
      const current = await loadSession(reader.runtime, reader.ref.id);
      if (!current || lifeOf(current.ref) !== lifeOf(reader.ref)) return;
      reader = new SessionReader(reader.runtime, current);
    }
    const event = await acrossRedactions(reader, (current) => publicEvent(current, logEvent));
    if (event) yield { position: logEvent.position, event };
  }
}

async function publicEvent(
  reader: SessionReader,
  event: PositionedLogEvent,
): Promise<SessionEvent | undefined> {
  // Subscribers follow the main branch.
  if (event.type === "thread_promoted") return { type: "leaf_moved", leafId: event.leafId };
  if (event.aside) return undefined;
  switch (event.type) {
    case "compaction_started":
      return { type: "compaction_start", reason: event.run.reason };
    case "compaction_ended":
      return {
        type: "compaction_end",
        reason: event.run.reason,
        result: event.entryPosition ? await compactionResultAt(reader, event.entryPosition) : undefined,
        aborted: event.outcome === "aborted" || event.outcome === "cancelled",
        willRetry: event.willRetry,
        errorMessage: event.failure?.message,
      };
    case "attempt_failed": {
      const { attempt, maxAttempts, delayMs, errorMessage } = event;
      return event.draft
        ? undefined
        : { type: "summarization_retry_scheduled", attempt, maxAttempts, delayMs, errorMessage };
    }
    case "entry_appended":
      return { type: event.type, entryId: event.entry.id, entryType: event.entry.type };
    case "leaf_moved":
      return { type: event.type, leafId: event.leaf.id };
    case "navigation_started":
      return { type: "navigation_start", targetId: event.navigation.targetId };
    case "navigation_ended":
      return {
        type: "navigation_end",
        cancelled: event.outcome !== "moved",
        aborted: event.outcome === "aborted",
        errorMessage: event.failure?.message,
      };
    case "draft_requested":
      return { type: "draft_changed", draft: "preparing" };
    case "draft_ready":
      return { type: "draft_changed", draft: "ready" };
    case "draft_dropped":
      return { type: "draft_changed", draft: "none" };
    case "configured":
    case "summary_undone":
    case "text_redacted":
    case "usage_reported":
    case "overflow_abandoned":
    case "trigger_resumed":
      return { type: "session_updated" };
    default:
      return undefined;
  }
}
