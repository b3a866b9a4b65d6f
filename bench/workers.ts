import { deployHttp, newFolder } from "./harness/deploy.ts";
import { inParallel, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { startStandInProcess } from "./harness/stand-in-process.ts";
import { syntheticTurn } from "./inputs/synthetic-session.ts";

const CONCURRENCY = 4;
const SUMMARY_MS = 1000;
const TURNS_PER_SESSION = 4;

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const waves = quick ? 2 : 5;
  await using standIn = await startStandInProcess({ summaryDelayMs: SUMMARY_MS, summaryTokens: 300 });

  async function compactionsPerSecond(count: number): Promise<number> {
    await using deployment = await deployHttp("HTTP on Redis", {
      folder: newFolder(scratch),
      summarizerUrl: standIn.url,
      workers: { count, concurrency: CONCURRENCY },
    });
    const { sessions } = deployment;
    async function compactAtOnce(name: string, total: number): Promise<number> {
      await inParallel(total, 8, async (index) => {
        const id = `${name}-${index}`;
        const messages = Array.from({ length: TURNS_PER_SESSION }, (_, turn) =>
          syntheticTurn(`${id}-${turn}`),
        ).flat();
        await sessions.configure(id, { settings: { compaction: { keepRecentTokens: 1000 } } });
        await sessions.append(id, { format: "pi", messages });
      });
      const { ms } = await timed(() =>
        inParallel(total, total, async (index) => {
          const { details } = await sessions.compact(`${name}-${index}`);
          if (details.method !== "model") throw new Error("A summary did not come from the stand-in");
        }),
      );
      return (total * 1000) / ms;
    }
    await compactAtOnce("warm-up", count * CONCURRENCY);
    return await compactAtOnce("measured", count * CONCURRENCY * waves);
  }

  const one = await compactionsPerSecond(1);
  const ceiling = { name: "the summarizer's delay alone", value: (CONCURRENCY * 1000) / SUMMARY_MS };
  const figures: Figure[] = [{ what: "1 worker", value: one, unit: "/s", beside: ceiling }];
  for (const count of [2, 4]) {
    figures.push({
      what: `${count} workers`,
      value: await compactionsPerSecond(count),
      unit: "/s",
      beside: { name: `${count} times one worker`, value: count * one },
      target: { of: "ratio", atLeast: 0.9 },
    });
  }
  report(
    [
      `Worker processes with ${CONCURRENCY} slots each, and a summarizer that takes ${SUMMARY_MS} ms.`,
      `${waves} manual compactions for each slot, all requested at once, after one of warm-up. Synthetic sessions of ${TURNS_PER_SESSION} turns.`,
    ],
    figures,
  );
}
