import type { TimelineEntry } from "@turnfold/protocol";
import type { ReactElement } from "react";
import { useXAxisScale, useYAxisScale, ZIndexLayer } from "recharts";

export const FOLD_TICK_PIXELS = 7;
/** Above the area and the limit's line. */
const MARKS_LAYER = 700;

interface CompactionMarksProps {
  entries: TimelineEntry[];
  selectedId: string | null;
  onSelect: (compactionId: string) => void;
}

/** A dot at the peak for each new summary. Folds come by the hundred, so each is only a tick under the axis. */
export function CompactionMarks({
  entries,
  selectedId,
  onSelect,
}: CompactionMarksProps): ReactElement | null {
  const [xOf, yOf] = [useXAxisScale(), useYAxisScale()];
  if (!xOf || !yOf) return null;
  const axis = yOf(0)!;
  return (
    <ZIndexLayer zIndex={MARKS_LAYER}>
      {entries.map(({ id, compaction }, step) => {
        if (!compaction) return null;
        const x = xOf(step)!;
        const isSelected = id === selectedId;
        const top = isSelected ? yOf(compaction.tokensBefore)! : axis;
        return (
          <g
            key={id}
            className="chart-mark"
            data-selected={isSelected}
            data-undone={compaction.isUndone}
            onClick={() => onSelect(id)}
          >
            {compaction.isFold && (
              <rect
                className="fold-mark"
                x={x - 0.75}
                y={top}
                width={1.5}
                height={axis - top + FOLD_TICK_PIXELS}
              />
            )}
            {compaction.hasNewSummary && (
              <circle
                className="compaction-mark"
                data-degraded={compaction.degraded}
                cx={x}
                cy={yOf(compaction.tokensBefore)}
                r={isSelected ? 5 : 3.5}
              />
            )}
          </g>
        );
      })}
    </ZIndexLayer>
  );
}
