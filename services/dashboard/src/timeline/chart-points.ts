import type { TimelineEntry } from "@turnfold/protocol";
import { contextSizes } from "./context-sizes.ts";

export interface ChartPoint {
  /** The entry's index among those loaded. On a time axis, idle hours would take up most of the chart. */
  step: number;
  tokens: number;
  entry: TimelineEntry;
}

/** About one for each pixel. */
const MAX_POINTS = 500;

/** Thins a long stretch out, but keeps both sides of every compaction, which draw as a vertical drop. */
export function chartPoints(entries: readonly TimelineEntry[], tokensAtLeaf: number): ChartPoint[] {
  const sizes = contextSizes(entries, tokensAtLeaf);
  const stride = Math.ceil(entries.length / MAX_POINTS);
  return entries.flatMap((entry, step) => {
    const point = { step, tokens: sizes[step]!, entry };
    if (entry.compaction) return [{ ...point, tokens: entry.compaction.tokensBefore }, point];
    return step % stride === 0 || step === entries.length - 1 ? [point] : [];
  });
}
