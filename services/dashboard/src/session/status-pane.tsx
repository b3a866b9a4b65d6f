import type { TimelineEntry } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { CompactionPanel } from "../compaction/compaction-panel.tsx";
import { TimelinePanel } from "../timeline/timeline-panel.tsx";
import { MachineState } from "./machine-state.tsx";
import { useOpenSession } from "./open-session.ts";
import { useBranch } from "./use-branch.ts";
import "./status-pane.css";

export function StatusPane({ compactionId }: { compactionId: string | null }): ReactElement {
  const timeline = useBranch<TimelineEntry>(useOpenSession(), "timeline");
  return (
    <aside className="status-pane" aria-label="Status" tabIndex={0}>
      <TimelinePanel timeline={timeline} selectedId={compactionId} />
      <MachineState />
      <CompactionPanel entryId={compactionId} timeline={timeline.entries ?? []} />
    </aside>
  );
}
