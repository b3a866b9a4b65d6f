/** How fast a session grows, measured against the time that its summaries take. */
export interface Pace {
  summaryMs: number;
  /** Counted tokens added within about one summary's time before `at`. */
  recent: number;
  /** The highest `recent` has been, fading as the session goes on. */
  peak: number;
  at: number;
}

export const INITIAL_PACE: Pace = { summaryMs: 30_000, recent: 0, peak: 0, at: 0 };

const PEAK_FADES_OVER_TOKENS = 200_000;

export function withGrowth(pace: Pace, tokens: number, at: number): Pace {
  const recent = Math.round(pace.recent * Math.exp(-Math.max(0, at - pace.at) / pace.summaryMs) + tokens);
  const peak = Math.max(recent, Math.round(pace.peak * Math.exp(-tokens / PEAK_FADES_OVER_TOKENS)));
  return { summaryMs: pace.summaryMs, recent, peak, at };
}

export function withSummaryTime(pace: Pace, durationMs: number): Pace {
  return { ...pace, summaryMs: Math.max(1, Math.round((pace.summaryMs + durationMs) / 2)) };
}
