export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** By nearest rank, so it is always a value that was measured. */
export function percentile(values: readonly number[], rank: number): number {
  const value = values.toSorted((one, other) => one - other)[Math.ceil((values.length * rank) / 100) - 1];
  if (value === undefined) throw new Error("Nothing was measured");
  return value;
}

export const median = (values: readonly number[]): number => percentile(values, 50);

export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<{ ms: number; result: Result }> {
  const startedAt = performance.now();
  const result = await work();
  return { ms: performance.now() - startedAt, result };
}

/**
 * Each contender's median over the rounds, after `warmUp` rounds that do not count. They take turns, so that a
 * change in the machine's speed reaches all alike.
 */
export async function medianOfEach(
  contenders: ReadonlyArray<() => Promise<number>>,
  { rounds, warmUp = 0 }: { rounds: number; warmUp?: number },
): Promise<number[]> {
  const tracks = contenders.map((measure) => ({ measure, samples: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { measure, samples } of tracks) samples.push(await measure());
  }
  return tracks.map(({ samples }) => median(samples.slice(warmUp)));
}

/** Calls `work` for each index below `count`, `width` at a time. */
export async function inParallel(
  count: number,
  width: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  await Promise.all(
    Array.from({ length: width }, async () => {
      while (next < count) await work(next++);
    }),
  );
}
