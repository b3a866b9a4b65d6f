import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { CompactionEntry } from "@turnfold/core";
import type { TimelineEntry } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { keyOf, useOpenSession } from "../session/open-session.ts";
import { describeMark } from "../text/describe-mark.ts";
import { dayAndTime } from "../text/times.ts";
import { Problem } from "../ui/notice.tsx";
import { SummaryReport } from "./summary-report.tsx";

/** Apart, so that the few summaries are not lost among hundreds of folds. */
const GROUPS = ["Summaries", "Folds"] as const;

interface CompactionPanelProps {
  entryId: string | null;
  timeline: TimelineEntry[];
}

export function CompactionPanel({ entryId, timeline }: CompactionPanelProps): ReactElement {
  const session = useOpenSession();
  const { data: compaction, error } = useQuery({
    queryKey: keyOf(session, "entry", entryId),
    queryFn: () => session.client.entry(session.status.id, entryId!) as Promise<CompactionEntry>,
    enabled: entryId !== null,
    // An empty panel would be shorter, and its pane would scroll back.
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const choices = timeline.filter((entry) => entry.compaction).reverse();
  const groups = Map.groupBy(choices, (entry) => (entry.compaction?.hasNewSummary ? "Summaries" : "Folds"));
  const newestId = session.status.compactionId;
  return (
    <section className="stack" aria-label="Compaction">
      <div className="row">
        <h2>Compaction</h2>
        {entryId !== newestId && (
          <button className="quiet" onClick={() => session.showCompaction(newestId)}>
            Show the current one
          </button>
        )}
        {choices.length > 0 && (
          <select
            className="push"
            aria-label="Compaction to show"
            value={entryId ?? ""}
            onChange={(event) => session.showCompaction(event.target.value)}
          >
            {!choices.some(({ id }) => id === entryId) && (
              <option value={entryId ?? ""} disabled>
                {entryId === null ? "None" : "Another one"}
              </option>
            )}
            {GROUPS.map(
              (name) =>
                groups.has(name) && (
                  <optgroup key={name} label={name}>
                    {groups.get(name)!.map(({ id, at, compaction: mark }) => (
                      <option key={id} value={id}>
                        {dayAndTime(at)} · {describeMark(mark!)}
                      </option>
                    ))}
                  </optgroup>
                ),
            )}
          </select>
        )}
      </div>
      <Problem error={error} />
      {entryId === null && <p className="muted">The context has no summary.</p>}
      {entryId !== null && compaction && <SummaryReport compaction={compaction} />}
    </section>
  );
}
