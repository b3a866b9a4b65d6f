import type { Cut } from "../log/work.ts";
import { cutOnBranch } from "../view/cut-on-branch.ts";
import { endByShortening } from "./commit-summary.ts";
import type { Decision } from "./decision.ts";
import { currentDraft, dropDraft, requestTask } from "./drafts.ts";
import { endCompaction } from "./end-compaction.ts";
import { cutAt, planCut } from "./plan-cut.ts";
import { targetOf } from "./room.ts";
import type { Thread } from "./thread.ts";

/**
 * After the branch has changed: drops a draft whose span is no longer what it was, and gives a compaction a new
 * cut. With `outdated`, that is known already.
 */
export function replanWork(decision: Decision, outdated = false): void {
  const { run } = decision;
  const cut = (run ? decision.task : currentDraft(decision.state))?.cut;
  if (!cut || (!outdated && cutOnBranch(decision, cut))) return;
  if (!run) return dropDraft(decision, "outdated");

  const isManual = run.reason === "manual";
  const isNeeded = isManual || decision.gauge.tokens > targetOf(decision);
  const next = run.fixedCut ? cutAtSameEntry(decision, cut) : isNeeded ? planCut(decision) : undefined;
  if (next) requestTask(decision, { cut: next });
  else if (!isManual) endByShortening(decision);
  else {
    const message = "The history changed during the compaction, and left nothing to summarize";
    endCompaction(decision, { outcome: "failed", failure: { code: "nothing_to_compact", message } });
  }
}

function cutAtSameEntry(thread: Thread, { keptFrom }: Cut): Cut | undefined {
  const firstKept = thread.branch.path.find(({ position }) => position === keptFrom);
  return firstKept && cutAt(thread, firstKept);
}
