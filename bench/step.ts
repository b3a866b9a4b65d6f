import { askChild } from "./harness/child.ts";
import { type Setup, SETUPS } from "./harness/deploy.ts";
import { percentile } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { CONTEXT_WINDOW } from "./replay/play.ts";
import type { StepInput, StepResult } from "./replay/step-probe.ts";

const RANKS = { median: 50, p99: 99 };
/** For the long recording, and the short one. */
const TARGETS: Array<Partial<Record<Setup, number>>> = [
  { "in process": 0.25, "HTTP on Redis": 0.5 },
  { "HTTP on Redis": 1 },
];

export async function run({ scratch, quick }: RunOptions): Promise<void> {
  const warmUp = { file: "pi-refactor-v1.jsonl", steps: quick ? 10 : 100 };
  const recordings = [
    { file: "pi-gpt-v3.jsonl", steps: quick ? 30 : 1000 },
    { file: "openai-chat-airline.json", steps: 1000 },
  ];
  const measure = (layer: StepInput["layer"]): Promise<StepResult[]> =>
    askChild(import.meta.resolve("./replay/step-probe.ts"), {
      layer,
      warmUp,
      recordings,
      scratch,
    } satisfies StepInput);

  const mastra = await measure("Mastra");
  const figures: Figure[] = [];
  const counts: string[] = [];
  for (const setup of SETUPS) {
    const ours = await measure(setup);
    for (const [index, { file }] of recordings.entries()) {
      const [own, peer] = [ours[index]!, mastra[index]!];
      if (own.stepsMs.length !== peer.stepsMs.length)
        throw new Error(`The two replays of ${file} differ in length`);
      counts[index] =
        `${file}: ${own.stepsMs.length} steps, ${own.summaries} compactions by Turnfold, ${peer.summaries} observer calls by Mastra.`;
      const atMost = TARGETS[index]?.[setup];
      for (const [label, rank] of Object.entries(RANKS)) {
        figures.push({
          what: `${file}, ${setup}, ${label}`,
          value: percentile(own.stepsMs, rank),
          unit: "ms",
          beside: { name: "Mastra", value: percentile(peer.stepsMs, rank) },
          ...(atMost && { target: { of: "ratio", atMost } }),
        });
      }
    }
  }
  report(
    [
      "The time for which an agent's loop waits on its memory layer, for each model call. The stand-in answers at once.",
      `Turnfold: the AI SDK middleware, with a ${CONTEXT_WINDOW / 1000}k window. Mastra: its Agent's memory processors, observational memory at its defaults, on libsql.`,
      `Each in a new process, after ${warmUp.steps} steps of ${warmUp.file}.`,
      ...counts,
    ],
    figures.toSorted((one, other) => Number(other.target !== undefined) - Number(one.target !== undefined)),
  );
}
