import { setTimeout as sleep } from "node:timers/promises";
import { createClient, type Sessions } from "@turnfold/client";
import { PAUSE_MS, startBystander } from "./bulk/bystander.ts";
import { deployHttp, HTTP_SETUPS, newFolder, newTenant } from "./harness/deploy.ts";
import { median, timed } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, formatNumber, report } from "./harness/report.ts";
import { startStandInProcess } from "./harness/stand-in-process.ts";
import { syntheticSessionFile } from "./inputs/synthetic-session.ts";

const IDLE_MS = 1000;

type Operation = (sessions: Sessions, id: string, file: string) => Promise<unknown>;

/** In the order in which each session goes through them. */
const OPERATIONS: Record<string, Operation> = {
  import: (sessions, id, file) => sessions.import(id, [file]),
  async export(sessions, id, file) {
    let characters = 0;
    for await (const chunk of await sessions.export(id)) characters += chunk.length;
    if (characters < 0.99 * file.length) throw new Error("The export is shorter than the imported file");
  },
  "copy by the log export": async (sessions, id) =>
    sessions.import(`${id}-copy`, await sessions.export(id, { format: "log" })),

  compact: (sessions, id) => sessions.compact(id),
};

interface Sample {
  operation: string;
  messages: number;
  ms: number;
  bystanderMs: number;
}

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const [small, rounds] = quick ? [200, 1] : [1500, 3];
  const large = 10 * small;
  await using standIn = await startStandInProcess({ summaryTokens: 800 });
  const figures: Figure[] = [];
  for (const setup of HTTP_SETUPS) {
    await using deployment = await deployHttp(setup, {
      folder: newFolder(scratch),
      summarizerUrl: standIn.url,
    });
    const sessions = createClient(await newTenant(deployment, "bulk"));
    await using bystander = startBystander(await newTenant(deployment, "bystander"));

    async function measure(id: string, messages: number): Promise<Sample[]> {
      // With no known model there is no window, so nothing is compacted before it is asked for.
      const file = syntheticSessionFile(messages, { seed: id, compacted: false }).replaceAll(
        "gpt-4o",
        "unlisted",
      );
      const samples: Sample[] = [];
      await bystander.slowestMs();
      for (const [operation, perform] of Object.entries(OPERATIONS)) {
        const { ms } = await timed(() => perform(sessions, id, file));
        samples.push({ operation, messages, ms, bystanderMs: await bystander.slowestMs() });
      }
      return samples;
    }

    await measure("warm-up", small);
    await sleep(IDLE_MS);
    const idle = { name: "idle server", value: await bystander.slowestMs() };
    const samples: Sample[] = [];
    for (let round = 0; round < rounds; round++) {
      for (const messages of [small, large])
        samples.push(...(await measure(`${messages}-${round}`, messages)));
    }
    for (const operation of Object.keys(OPERATIONS)) {
      const own = samples.filter((sample) => sample.operation === operation);
      const medianAt = (size: number): number =>
        median(own.filter(({ messages }) => messages === size).map(({ ms }) => ms));
      const slowest = Math.max(...own.map(({ bystanderMs }) => bystanderMs));
      const what = `${setup}, ${operation}`;
      figures.push(
        {
          what,
          value: medianAt(large),
          unit: "ms",
          beside: { name: "a tenth the size", value: medianAt(small) },
          target: { of: "ratio", atMost: 12 },
        },
        {
          what: `${what}: other tenant's slowest`,
          value: slowest,
          unit: "ms",
          beside: idle,
          target: { of: "value", atMost: 100 },
        },
      );
    }
  }
  report(
    [
      `Synthetic sessions of ${formatNumber(large)} and ${formatNumber(small)} messages, never compacted before. Median of ${rounds} sessions, after one of warm-up.`,
      `Meanwhile another tenant appends with pauses of ${PAUSE_MS} ms. Its figure is its slowest request over all rounds.`,
    ],
    figures,
  );
}
