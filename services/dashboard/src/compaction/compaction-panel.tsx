import { useQuery } from "@tanstack/react-query";
import type { CompactionEntry } from "@turnfold/core";
import type { TimelineEntry } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { keyOf, useOpenSession } from "../session/open-session.ts";
import { describeMark } from "../text/describe-mark.ts";
import { dayAndTime } from "../text/times.ts";
import { Problem } from "../ui/notice.tsx";
import { SummaryReport } from "./summary-report.tsx";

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
    staleTime: Infinity,
  });
  const choices = timeline.filter((entry) => entry.compaction).reverse();
  return (
    <section className="stack" aria-label="Compaction">
      <div className="row">
        <h2>Compaction</h2>
        {entryId && choices.length > 0 && (
          <select
            className="push"
            aria-label="Compaction to show"
            value={entryId}
            onChange={(event) => session.showCompaction(event.target.value)}
          >
            {!choices.some(({ id }) => id === entryId) && <option value={entryId}>An earlier one</option>}
            {choices.map(({ id, at, compaction: mark }) => (
              <option key={id} value={id}>
                {dayAndTime(at)} · {describeMark(mark!)}
              </option>
            ))}
          </select>
        )}
      </div>
      <Problem error={error} />
      {entryId === null && <p className="muted">This branch has not been compacted.</p>}
      {compaction && <SummaryReport compaction={compaction} />}
    </section>
  );
}
