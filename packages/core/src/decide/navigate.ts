import type { SummaryUsage } from "@turnfold/protocol";
import type { Path } from "../context/project-path.ts";
import { buildWindow, type LoggedCompaction } from "../context/window.ts";
import type { NavigationEnded } from "../log/events.ts";
import type { Navigation } from "../log/state.ts";
import { verdictOn } from "../machine/step-machine.ts";
import type { Decision } from "./decision.ts";
import { dropDraft, dropOutdatedDraft, newTask } from "./drafts.ts";
import { cutHolds } from "./plan-cut.ts";

export interface BranchSummary {
  summary: string;
  details?: unknown;
  usage?: SummaryUsage;
  fromHook?: boolean;
}

/** Moves at once, unless there is a summary to write or a hook to ask. `path` leads to the destination. */
export function startNavigation(decision: Decision, navigation: Navigation, path: Path): void {
  decision.ask({ type: "navigate" });
  const needsJob = navigation.summarize || decision.world.hooks.beforeTree;
  if (needsJob && decision.state.task) dropDraft(decision, "superseded");
  decision.record({ type: "navigation_started", navigation });
  if (needsJob) decision.record({ type: "task_requested", task: newTask(decision) });
  else finishNavigation(decision, path, { label: navigation.label });
}

export function finishNavigation(
  decision: Decision,
  path: Path,
  { summary, label }: { summary?: BranchSummary; label?: string },
): void {
  const oldLeafId = decision.state.leaf.id;
  const { targetId } = decision.state.navigation!;
  decision.moveTo(path);
  dropOutdatedDraft(decision);
  const logged =
    summary && decision.appendEntry({ type: "branch_summary", fromId: oldLeafId ?? "root", ...summary });
  const labeledId = logged?.entry.id ?? targetId;
  if (label && labeledId) decision.appendEntry({ type: "label", targetId: labeledId, label });
  endNavigation(decision, { outcome: "moved", oldLeafId, summaryPosition: logged?.position });
}

type Ending = Pick<NavigationEnded, "outcome"> &
  Partial<Pick<NavigationEnded, "oldLeafId" | "summaryPosition" | "failure">>;

export function endNavigation(decision: Decision, ending: Ending): void {
  const { navigation, leaf } = decision.state;
  decision.record({
    type: "navigation_ended",
    navigationId: navigation!.id,
    oldLeafId: leaf.id,
    newLeafId: leaf.id,
    ...ending,
    notify: decision.world.hooks.afterTree && ending.outcome === "moved",
  });
}

/** Follows a caller's history onto another branch. Answers false if what is running must end first. */
export function rebranch(decision: Decision, path: Path): boolean {
  const cut = decision.state.task?.cut;
  const keepsSpan = cut !== undefined && cutHolds(cut, buildWindow(path, decision.format));
  if (verdictOn(decision.state.machine, { type: "rebranch", keepsSpan }) !== "accept") return false;
  const left = decision.window.compaction;
  decision.moveTo(path);
  // A regenerated reply often lies before the newest compaction, whose summary is just as true on the new branch.
  const stillApplies = left && decision.window.path.some(({ position }) => position === left.keptFrom);
  if (stillApplies) carryCompaction(decision, left);
  dropOutdatedDraft(decision);
  return true;
}

/** Repeats a compaction of another branch on this one, which must begin with the same span. */
export function carryCompaction(decision: Decision, { entry, keptFrom }: LoggedCompaction): void {
  const { items, path } = decision.window;
  if ((items[0]?.logged.position ?? Infinity) >= keptFrom) return;
  const { id: _id, parentId: _parentId, timestamp: _timestamp, usage: _usage, ...fields } = entry;
  const id = decision.world.newId();
  const keepsAny = path.some((logged) => logged.position === keptFrom);
  decision.appendEntry({ ...fields, id, firstKeptEntryId: keepsAny ? entry.firstKeptEntryId : id });
  decision.resetContext();
  dropOutdatedDraft(decision);
}
