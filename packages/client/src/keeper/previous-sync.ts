import { type Imprint, sameImprint } from "./imprint.ts";
import type { LastSync } from "./session-memory.ts";

/** How many messages at the end of the earlier history are looked for, and among how many of this one. */
const END_MESSAGES = 4;
const SEARCHED_MESSAGES = 64;

export interface PreviousSync {
  last: LastSync;
  /** How many messages the two histories begin with alike. */
  shared: number;
}

/** The earlier request that a history goes on from: the one that it extends, or else the one whose end it holds. */
export function previousSync(
  known: readonly LastSync[],
  imprints: readonly Imprint[],
): PreviousSync | undefined {
  const compared = known.map((last) => {
    const firstChange = imprints.findIndex((imprint, index) => !sameImprint(imprint, last.imprints[index]));
    return { last, shared: firstChange < 0 ? imprints.length : firstChange };
  });
  const recent = imprints.slice(-SEARCHED_MESSAGES);
  const overlapOf = ({ last, shared }: PreviousSync): number => {
    const end = last.imprints.slice(Math.max(shared, last.imprints.length - END_MESSAGES));
    return shared + end.filter((imprint) => recent.some((other) => sameImprint(imprint, other))).length;
  };
  const ranked = compared.map((previous) => ({ previous, overlap: overlapOf(previous) }));
  const [best] = ranked.sort((a, b) => b.overlap - a.overlap);
  return best?.overlap ? best.previous : undefined;
}

/** Whether the earlier history is of no more use once this one is known. An early fork leaves it to its own agent. */
export function supersedes({ last, shared }: PreviousSync, imprints: readonly Imprint[]): boolean {
  return shared === last.imprints.length || 2 * imprints.length > last.imprints.length;
}
