import type { LogEvent } from "../log/events.ts";
import type { ThreadState } from "../log/state.ts";

/** The context that a thread's agent would have without Turnfold, as its difference from the real one. */
export interface Baseline {
  /** How many more tokens it held at the latest call. Fewer, if it has just been compacted and the real one has not. */
  extraTokens: number;
  /** The latest call's real input. 0 before the first. */
  lastInput: number;
  /** Counted tokens that Turnfold has taken out of the context since that call. */
  removed: number;
  /** That call read from the prompt cache or wrote to it. */
  usedCache: boolean;
  /** The leaf has moved and the context is not measured yet. Its change in size is then not Turnfold's work. */
  isMoving?: boolean;
}

export const NO_BASELINE: Baseline = { extraTokens: 0, lastInput: 0, removed: 0, usedCache: false };

export function baselineAfter({ baseline, totals }: ThreadState, event: LogEvent): Baseline {
  switch (event.type) {
    case "call_counted":
      return event.baseline;
    case "import_finished":
      return NO_BASELINE;
    case "leaf_moved":
      return { ...baseline, isMoving: true };
    case "context_measured":
      return { ...baseline, isMoving: undefined };
    case "context_reset":
      if (!baseline.isMoving)
        return { ...baseline, removed: baseline.removed + totals.tokens - event.totals.tokens };
      // A branch with no summary is whole, with or without Turnfold.
      return event.totals.compactionId === null ? NO_BASELINE : { ...baseline, isMoving: undefined };
    default:
      return baseline;
  }
}
