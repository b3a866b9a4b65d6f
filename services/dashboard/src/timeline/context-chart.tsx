import type { TimelineEntry } from "@turnfold/protocol";
import { type ReactElement, useMemo } from "react";
import { Area, AreaChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { describeMark } from "../text/describe-mark.ts";
import { counted, shortNumber } from "../text/quantities.ts";
import { clockTime, dayAndTime, fullTime } from "../text/times.ts";
import { type ChartPoint, chartPoints } from "./chart-points.ts";
import { CompactionMarks, FOLD_TICK_PIXELS } from "./compaction-marks.tsx";

const HALF_A_DAY_MS = 12 * 3_600_000;
/** A limit this many times the peak is left off the chart, since it would flatten the curve. */
const FAR_LIMIT = 3;
/** Only many folds make this many points, and with a thick line their drops would run together. */
const DENSE_POINTS = 600;
const TICK = { fill: "var(--muted)", fontSize: 11 };

interface ContextChartProps {
  entries: TimelineEntry[];
  tokensAtLeaf: number;
  limit: number | null;
  selectedId: string | null;
  onSelect: (compactionId: string) => void;
}

export function ContextChart({
  entries,
  tokensAtLeaf,
  limit,
  selectedId,
  onSelect,
}: ContextChartProps): ReactElement {
  const points = useMemo(() => chartPoints(entries, tokensAtLeaf), [entries, tokensAtLeaf]);
  const last = entries.length - 1;
  const formatTime = entries[last]!.at - entries[0]!.at > HALF_A_DAY_MS ? dayAndTime : clockTime;
  const peak = points.reduce((most, point) => Math.max(most, point.tokens), 1);
  const top = roundedUp(1.1 * (limit !== null && limit < FAR_LIMIT * peak ? Math.max(peak, limit) : peak));
  return (
    <AreaChart
      responsive
      width="100%"
      height="100%"
      data={points}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      aria-label="Context tokens after each entry"
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        dataKey="step"
        type="number"
        domain={[0, Math.max(last, 1)]}
        ticks={[...new Set([0, 1, 2, 3].map((third) => Math.round((third * last) / 3)))]}
        interval="preserveStartEnd"
        tickFormatter={(step: number) => formatTime(entries[Math.min(step, last)]!.at)}
        tick={TICK}
        tickLine={false}
        tickSize={FOLD_TICK_PIXELS}
        height={22}
        stroke="var(--line-strong)"
      />
      <YAxis
        domain={[0, top]}
        ticks={[0, 1, 2, 3, 4].map((quarter) => (quarter * top) / 4)}
        tickFormatter={shortNumber}
        tick={TICK}
        width={44}
        axisLine={false}
        tickLine={false}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: "var(--line-strong)" }}
        content={({ payload }) => payload[0] && <PointTooltip point={payload[0].payload as ChartPoint} />}
      />
      <Area
        dataKey="tokens"
        stroke="var(--accent)"
        strokeWidth={points.length > DENSE_POINTS ? 0.6 : 1.5}
        fill="var(--accent)"
        fillOpacity={0.12}
        activeDot={false}
        isAnimationActive={false}
      />
      {limit !== null && <ReferenceLine y={limit} stroke="var(--warning)" strokeDasharray="4 3" />}
      <CompactionMarks entries={entries} selectedId={selectedId} onSelect={onSelect} />
    </AreaChart>
  );
}

/** A top for the axis whose quarters are round numbers. */
function roundedUp(value: number): number {
  const unit = 4 * 10 ** Math.max(0, Math.floor(Math.log10(value / 8)));
  return Math.ceil(value / unit) * unit;
}

function PointTooltip({ point: { tokens, entry } }: { point: ChartPoint }): ReactElement {
  return (
    <div className="chart-tooltip card">
      <p>{entry.compaction ? describeMark(entry.compaction) : counted(tokens, "token")}</p>
      <p className="muted">{fullTime(entry.at)}</p>
    </div>
  );
}
