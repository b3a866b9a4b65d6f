import type { Cut, Task } from "../log/state.ts";
import type { Gauge } from "../tokens/gauge.ts";
import type { Decision } from "./decision.ts";
import { cutHolds, keepOf, planDraftCut } from "./plan-cut.ts";

/** Growth comes in bursts, so a draft starts earlier than the session's fastest stretch so far would need. */
const BURST_MARGIN = 1.5;

export function newTask(decision: Decision, fields: Pick<Task, "cut" | "prepared"> = {}): Task {
  return { id: decision.world.newId(), ...fields, attempt: 1, dueAt: decision.now };
}

/** The size at which a draft starts: `limit - keepRecentTokens`, or up to as much again earlier. */
export function draftThreshold(decision: Decision, limit: number, gauge: Gauge): number {
  const keep = keepOf(decision, gauge);
  const lead = Math.min(
    BURST_MARGIN * gauge.ratio * decision.state.pace.peak,
    2 * keep,
    (limit - gauge.fixed) / 2,
  );
  return limit - Math.max(keep, lead);
}

export function requestDraft(decision: Decision): void {
  const cut = planDraftCut(decision);
  if (cut) decision.record({ type: "draft_requested", task: newTask(decision, { cut }) });
}

/** The draft that is ready or being written. */
export function currentDraft({
  state: { draft, task, run },
}: Decision): { taskId: string; cut: Cut } | undefined {
  return draft ?? (task?.cut && !run ? { taskId: task.id, cut: task.cut } : undefined);
}

export function dropDraft(decision: Decision, why: "failed" | "outdated" | "superseded"): void {
  const draft = currentDraft(decision);
  if (draft) decision.record({ type: "draft_dropped", taskId: draft.taskId, why });
}

export function dropOutdatedDraft(decision: Decision): void {
  const draft = currentDraft(decision);
  if (draft && !cutHolds(draft.cut, decision.window)) dropDraft(decision, "outdated");
}
