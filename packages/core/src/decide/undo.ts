import { type SessionStatus, TurnfoldError } from "@turnfold/protocol";
import { undosOf } from "../log/state.ts";
import { sourceOf } from "../view/standing-compactions.ts";
import type { Decision } from "./decision.ts";
import { replanWork } from "./replan-work.ts";
import { statusOf } from "./status-of.ts";

/** Each adds a number to the state, which every request loads. */
export const MOST_UNDOS = 1000;

/** `POST /undo`: takes back the main branch's newest summary, and the folds since, which repeat its text. */
export function undo(decision: Decision, { id }: { id: string }): SessionStatus {
  decision.ask({ type: "append" });
  const { threads, mainThreadId } = decision.session;
  const source = sourceInView(decision, mainThreadId);
  if (source === undefined)
    throw new TurnfoldError("nothing_to_compact", "The context has no summary to undo");
  if (undosOf(decision.session) >= MOST_UNDOS)
    throw new TurnfoldError("too_large", `A session may undo at most ${MOST_UNDOS} summaries`);

  for (const thread of threads.filter((other) => sourceInView(decision, other.id) === source)) {
    decision.switchTo(thread.id);
    decision.record({ type: "summary_undone", source });
    decision.record({ type: "context_reset", totals: decision.measure(), unasked: true });
    replanWork(decision, true);
  }
  decision.switchTo(mainThreadId);
  return statusOf(decision, id);
}

function sourceInView(decision: Decision, threadId: number): number | undefined {
  decision.switchTo(threadId);
  const compaction = decision.state.totals.compactionId === null ? undefined : decision.branch.compaction;
  return compaction && sourceOf(compaction);
}
