import { deploy, SETUPS } from "./harness/deploy.ts";
import { medianOfEach, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { TextSource } from "./inputs/synthetic-text.ts";
import { describeSessions, importedFolder, longSessions } from "./long-session/long-sessions.ts";

export async function run(options: RunOptions): Promise<void> {
  const [short, long] = longSessions(options);
  const plan = options.quick ? { rounds: 5, warmUp: 2 } : { rounds: 60, warmUp: 10 };
  const figures: Figure[] = [];
  for (const setup of SETUPS) {
    await using deployment = await deploy(setup, { folder: await importedFolder(setup, options) });
    const [inShort, inLong] = [short, long].map(({ id }) => {
      const text = new TextSource("queries");
      return async (): Promise<number> => {
        const q = text.prose(text.skewed(1, 8)).slice(0, -1);
        return (await timed(() => deployment.sessions.recall(id, { q }))).ms;
      };
    });
    const first = await inLong!();
    const [shortMs = NaN, longMs = NaN] = await medianOfEach([inShort!, inLong!], plan);
    figures.push(
      {
        what: `${setup}, ${long.size}`,
        value: longMs,
        unit: "ms",
        beside: { name: short.size, value: shortMs },
        target: { of: "ratio", atMost: 3 },
      },
      { what: `${setup}, a process's first search of them`, value: first, unit: "ms" },
    );
  }
  report(
    [
      describeSessions([short, long]),
      `Median of ${plan.rounds} searches for one to eight words, the two sessions taking turns.`,
    ],
    figures,
  );
}
