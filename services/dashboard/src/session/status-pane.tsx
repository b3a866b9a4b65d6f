import type { TimelineEntry } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { CompactionPanel } from "../compaction/compaction-panel.tsx";
import type { ShownCompaction } from "../compaction/use-shown-compaction.ts";
import { CostPanel } from "../cost/cost-panel.tsx";
import { TimelinePanel } from "../timeline/timeline-panel.tsx";
import { MachineState } from "./machine-state.tsx";
import { useOpenSession } from "./open-session.ts";
import { useBranch } from "./use-branch.ts";
import "./status-pane.css";

export function StatusPane({ compaction }: { compaction: ShownCompaction }): ReactElement {
  const session = useOpenSession();
  const timeline = useBranch<TimelineEntry>(session, "timeline", session.status.leafId);
  return (
    <aside className="status-pane" aria-label="Status" tabIndex={0} {...compaction.paneProps}>
      <TimelinePanel timeline={timeline} selectedId={compaction.entryId} />
      <CostPanel />
      <MachineState />
      <CompactionPanel entryId={compaction.entryId} timeline={timeline.entries ?? []} />
    </aside>
  );
}
