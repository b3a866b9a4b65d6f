import type { DraftEnd, Failure } from "../log/events.ts";
import type { ThreadState } from "../log/state.ts";
import type { Cut, Task } from "../log/work.ts";
import type { Gauge } from "../tokens/gauge.ts";
import type { Decision } from "./decision.ts";
import { keepOf } from "./room.ts";
import type { Thread } from "./thread.ts";

/** Growth comes in bursts, so a draft starts earlier than the session's fastest stretch so far would need. */
const BURST_MARGIN = 1.5;

function newTask({ deps, now }: Thread, fields: Pick<Task, "cut" | "prepared">): Task {
  return { id: deps.newId(), ...fields, attempt: 1, dueAt: now };
}

export function requestTask(decision: Decision, fields: Pick<Task, "cut" | "prepared"> = {}): void {
  decision.record({ type: "task_requested", task: newTask(decision, fields) });
}

/** The size at which a draft starts: `limit - keepRecentTokens`, or up to as much again earlier. */
export function draftThreshold(thread: Thread, limit: number, gauge: Gauge): number {
  const keep = keepOf(thread, gauge);
  const lead = Math.min(
    BURST_MARGIN * gauge.ratio * thread.state.pace.peak,
    2 * keep,
    (limit - gauge.fixed) / 2,
  );
  return limit - Math.max(keep, lead);
}

export function requestDraft(decision: Decision, cut: Cut): void {
  decision.record({ type: "draft_requested", task: newTask(decision, { cut }) });
}

/** The draft that is ready or being written. */
export function currentDraft({ draft, work }: ThreadState): { taskId: string; cut: Cut } | undefined {
  return draft ?? (work?.kind === "draft" ? { taskId: work.task.id, cut: work.task.cut! } : undefined);
}

export function dropDraft(decision: Decision, why: DraftEnd, failure?: Failure): void {
  const draft = currentDraft(decision.state);
  if (draft) decision.record({ type: "draft_dropped", taskId: draft.taskId, why, failure });
}

/** A draft that was cut for a much lower limit would keep far more than `keepRecentTokens`. */
export function isLimitFarAbove({ settings }: Thread, earlierLimit: number | null | undefined): boolean {
  return (settings.limit ?? Infinity) - (earlierLimit ?? Infinity) > settings.keepRecentTokens;
}
