import type { TimelineEntry } from "@turnfold/protocol";
import { type ReactElement, useDeferredValue } from "react";
import { useOpenSession } from "../session/open-session.ts";
import type { LoadedBranch } from "../session/use-branch.ts";
import { counted, exactNumber, shortNumber } from "../text/quantities.ts";
import { Problem } from "../ui/notice.tsx";
import { ContextChart } from "./context-chart.tsx";
import "./timeline-panel.css";

interface TimelinePanelProps {
  timeline: LoadedBranch<TimelineEntry>;
  selectedId: string | null;
}

export function TimelinePanel({ timeline, selectedId }: TimelinePanelProps): ReactElement {
  // Redrawing the chart gives way to typing and scrolling.
  const entries = useDeferredValue(timeline.entries);
  const { status, showCompaction } = useOpenSession();
  const summaries = entries?.filter(({ compaction }) => compaction?.hasNewSummary).length ?? 0;
  const folds = entries?.filter(({ compaction }) => compaction?.isFold).length ?? 0;
  return (
    <section className="stack" aria-label="Context tokens">
      <div className="chart-heading row wraps">
        <h2>Context tokens</h2>
        {status.limit !== null && <span className="limit-key">limit {shortNumber(status.limit)}</span>}
        {summaries > 0 && (
          <span className="compaction-key">{counted(summaries, "summary", "summaries")}</span>
        )}
        {folds > 0 && <span className="fold-key">{counted(folds, "fold")}</span>}
        {entries && timeline.hasEarlier && (
          <span className="push muted">
            last {exactNumber(entries.length)} entries ·{" "}
            <button
              className="quiet"
              disabled={timeline.isLoadingEarlier}
              onClick={() => timeline.loadEarlier()}
            >
              Earlier
            </button>
          </span>
        )}
      </div>
      <Problem error={timeline.error} />
      <div className="context-chart">
        {entries?.length === 0 && <p className="placeholder">The chart starts with the first message.</p>}
        {entries && entries.length > 0 && (
          <ContextChart
            entries={entries}
            tokensAtLeaf={status.contextTokens}
            limit={status.limit}
            selectedId={selectedId}
            onSelect={showCompaction}
          />
        )}
      </div>
    </section>
  );
}
