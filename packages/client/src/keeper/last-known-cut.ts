import type { Cut } from "@turnfold/protocol/splice-plan";
import type { LastSync } from "./session-memory.ts";

/** What still holds of the last plan, for a history that shares `shared` messages with that plan's. */
export function lastKnownCut(last: LastSync | undefined, systemCount: number, shared: number): Cut {
  if (!last || last.plan.keepFrom > last.systemCount + shared) {
    return { summaryMessage: null, keepFrom: 0, replacements: [] };
  }
  const shift = systemCount - last.systemCount;
  return {
    summaryMessage: last.plan.summaryMessage,
    keepFrom: last.plan.keepFrom + shift,
    replacements: last.plan.replacements
      .filter(({ index }) => index < last.systemCount + shared)
      .map(({ index, messages }) => ({ index: index + shift, messages })),
  };
}
