import type { FailureKind } from "@turnfold/protocol";
import { clipText } from "../entries/clip-text.ts";
import type { CompactionEnded, EntryAppended, Failure, LogEvent } from "./events.ts";
import type { ThreadState } from "./state.ts";

/** A provider or a hook wrote the message, and the state must stay small. */
const MESSAGE_CHARACTERS = 500;

export interface LastFailure extends Failure {
  kind: FailureKind;
  at: number;
  /** A summary has been written since, or the context was made to fit without one. */
  overcome?: true;
}

/** The newest thing that went wrong with a thread's summaries, after one of its events. */
export function lastFailureAfter(
  { lastFailure, work }: ThreadState,
  event: LogEvent,
): LastFailure | undefined {
  const failed = (
    kind: FailureKind,
    message: string,
    code: Failure["code"] = "summarizer_failed",
  ): LastFailure => ({
    kind,
    code,
    message: clipText(message, MESSAGE_CHARACTERS, () => " … "),
    at: event.at,
  });
  const overcome = (): LastFailure | undefined => lastFailure && { ...lastFailure, overcome: true };
  switch (event.type) {
    case "attempt_failed":
      return failed("attempt", event.errorMessage);
    case "draft_dropped":
      return event.failure ? failed("draft", event.failure.message, event.failure.code) : lastFailure;
    case "draft_ready":
      return overcome();
    case "entry_appended": {
      const cause = work?.kind === "compaction" ? causeOfDegrading(event) : undefined;
      return cause === undefined ? lastFailure : failed("degraded", cause);
    }
    case "compaction_ended":
      if (event.failure && !wasNeedless(event))
        return failed("compaction", event.failure.message, event.failure.code);
      return event.outcome === "aborted" || event.outcome === "cancelled" ? lastFailure : overcome();
    case "navigation_ended":
      if (event.failure) return failed("move", event.failure.message, event.failure.code);
      return event.summaryPosition ? overcome() : lastFailure;
    default:
      return lastFailure;
  }
}

/** The summary was written, but saved nothing. Whoever asked for it is told so, and the session is well. */
const wasNeedless = ({ run, failure }: CompactionEnded): boolean =>
  run.reason === "manual" && failure?.code === "nothing_to_compact";

function causeOfDegrading({ entry, copyOf }: EntryAppended): string | undefined {
  if (entry.type !== "compaction" || copyOf) return undefined;
  const cause = (entry.details as { degradedBecause?: unknown } | null | undefined)?.degradedBecause;
  return typeof cause === "string" ? cause : undefined;
}
