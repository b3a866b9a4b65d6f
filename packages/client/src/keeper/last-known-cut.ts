import type { PlanChanges } from "@turnfold/protocol";
import { type Imprint, sameImprint } from "./imprint.ts";
import type { LastSync } from "./session-memory.ts";

/** What still holds of the previous plan for a history with these imprints, if its cut does. */
export function lastKnownCut(
  last: LastSync | undefined,
  systemCount: number,
  imprints: readonly Imprint[],
): PlanChanges | undefined {
  if (!last) return undefined;
  const { ahead = [], summaryMessage, keepFrom, replacements } = last.plan;
  const isSame = (index: number): boolean => {
    const imprint = imprints[index - last.systemCount];
    return imprint !== undefined && sameImprint(imprint, last.imprints[index - last.systemCount]);
  };
  // The summary does not hold the messages ahead of it, so they may change.
  let holdsUntil = last.systemCount;
  while (isSame(holdsUntil) || ahead.includes(holdsUntil)) holdsUntil++;
  if (keepFrom > holdsUntil) return undefined;

  const shift = systemCount - last.systemCount;
  return {
    ahead: ahead.map((index) => index + shift),
    summaryMessage,
    keepFrom: keepFrom + shift,
    replacements: replacements
      .filter(({ index }) => index < holdsUntil && isSame(index))
      .map(({ index, messages }) => ({ index: index + shift, messages })),
  };
}
