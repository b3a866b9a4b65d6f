import type { NavigateRequest, SummaryUsage } from "@turnfold/protocol";
import type { NavigationEnded } from "../log/events.ts";
import { type Navigation, operationIdOf } from "../log/work.ts";
import type { Decision } from "./decision.ts";
import { dropDraft, requestTask } from "./drafts.ts";
import { replanWork } from "./replan-work.ts";
import type { Operation } from "./waiting.ts";

export interface BranchSummary {
  summary: string;
  details?: unknown;
  usage?: SummaryUsage;
  fromHook?: boolean;
}

/** Moves at once, unless there is a summary to write or a hook to ask. Answers no operation if it stays put. */
export function navigate(
  decision: Decision,
  { request, destination }: { request: NavigateRequest; destination: number },
): { operation?: Operation; leafId: string | null } {
  decision.ask({ type: "navigate" });
  const { leaf, id: threadId } = decision.state;
  if (destination === leaf.position && !request.label) return { leafId: leaf.id };

  const navigation = {
    ...request,
    id: decision.deps.newId(),
    destination,
    summarize: request.summarize ?? false,
  };
  const needsJob = navigation.summarize || decision.deps.hooks.beforeTree;
  if (needsJob && decision.task) dropDraft(decision, "superseded");
  decision.record({ type: "navigation_started", navigation });
  if (needsJob) requestTask(decision);
  else arrive(decision, navigation, { label: navigation.label });
  return { operation: { id: navigation.id, threadId }, leafId: leaf.id };
}

interface Arrival {
  summary?: BranchSummary;
  label?: string;
}

/** Takes a navigation job's result. */
export function deliverNavigation(
  decision: Decision,
  { taskId, cancel, arrival }: { taskId: string; cancel?: boolean; arrival: Arrival },
): void {
  const { work } = decision.state;
  // The fence: an aborted navigation has no task, and nothing else can change a thread that is branching.
  if (work?.kind !== "navigation" || work.task?.id !== taskId) return;
  if (cancel) endNavigation(decision, { outcome: "cancelled" });
  else arrive(decision, work, arrival);
}

function arrive(
  decision: Decision,
  { id, targetId, destination }: Navigation,
  { summary, label }: Arrival,
): void {
  const oldLeafId = decision.state.leaf.id;
  decision.moveTo(destination);
  decision.resetContext();
  replanWork(decision);
  const logged =
    summary && decision.appendEntry({ type: "branch_summary", fromId: oldLeafId ?? "root", ...summary });
  const labeledId = logged?.entry.id ?? targetId;
  if (label && labeledId) decision.appendEntry({ type: "label", targetId: labeledId, label });
  endNavigation(decision, {
    navigationId: id,
    outcome: "moved",
    oldLeafId,
    summaryPosition: logged?.position,
  });
}

type Ending = Pick<NavigationEnded, "outcome"> &
  Partial<Pick<NavigationEnded, "navigationId" | "oldLeafId" | "summaryPosition" | "failure">>;

export function endNavigation(decision: Decision, ending: Ending): void {
  const { work, leaf } = decision.state;
  decision.record({
    type: "navigation_ended",
    navigationId: operationIdOf(work)!,
    oldLeafId: leaf.id,
    newLeafId: leaf.id,
    ...ending,
    notify: decision.deps.hooks.afterTree && ending.outcome === "moved",
  });
}
