/** Messages' sizes and where they may be cut. An index of 0 means that nothing is summarized. */
export interface Cuttable {
  tokens: readonly number[];
  points: readonly number[];
}

/** `result[i]` is the size of the kept part when it opens at `i`. */
export function keptSizes(tokens: readonly number[]): number[] {
  const sizes = Array.from<number>({ length: tokens.length + 1 }).fill(0);
  for (let index = tokens.length - 1; index >= 0; index--) sizes[index] = sizes[index + 1]! + tokens[index]!;
  return sizes;
}

/** Keeps about `keep` tokens, or fewer if more than `room` would be kept, but always the last group. */
export function chooseCut({ tokens, points }: Cuttable, keep: number, room = Infinity): number {
  const sizes = keptSizes(tokens);
  const reached = sizes.findLastIndex((size, index) => size >= keep && (tokens[index] ?? 0) > 0);
  if (reached < 0 && sizes[0]! <= room) return 0;
  return points.find((point) => point >= reached && sizes[point]! <= room) ?? points.at(-1) ?? 0;
}

/** The newest point with at most `spanTokens` before it. */
export function chooseDraftCut({ tokens, points }: Cuttable, spanTokens: number): number {
  const sizes = keptSizes(tokens);
  return points.findLast((point) => sizes[0]! - sizes[point]! <= spanTokens) ?? 0;
}
