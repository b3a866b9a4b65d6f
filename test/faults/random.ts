import { createHash } from "node:crypto";

export type Random = (below: number) => number;

/** Whole numbers that depend only on the seed and on how many were drawn. */
export function seededRandom(seed: string): Random {
  let drawn = 0;
  return (below) => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() % below;
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}
