import { isMessage } from "@turnfold/core";
import { sum } from "./harness/measure.ts";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";
import { readPiCorpus } from "./inputs/corpus-entries.ts";
import { type PacedOutcome, replayAtPace, SUMMARY_MS } from "./wait/paced-replay.ts";

const NEVER_WAITS = "pi-gpt-v3.jsonl";
const QUICK_MESSAGES = 300;

interface Pair {
  drafting: PacedOutcome;
  blocking: PacedOutcome;
}

export async function run({ quick }: RunOptions): Promise<void> {
  const figures: Figure[] = [];
  const uncompacted: string[] = [];
  for (const window of quick ? [64_000] : [128_000, 64_000]) {
    const pairs: Pair[] = [];
    for (const [name, entries] of readPiCorpus()) {
      const messages = entries.filter(isMessage).slice(0, quick ? QUICK_MESSAGES : undefined);
      const pair = {
        drafting: await replayAtPace(messages, window, true),
        blocking: await replayAtPace(messages, window, false),
      };
      const what = `${window / 1000}k, ${name}`;
      pairs.push(pair);
      if (pair.drafting.compactions === 0) uncompacted.push(what);
      else
        figures.push({
          ...figureOf(what, [pair]),
          ...(name === NEVER_WAITS && { target: { of: "value", atMost: 0 } }),
        });
    }
    figures.push({ ...figureOf(`${window / 1000}k, all`, pairs), target: { of: "value", atMost: 0.1 } });
  }
  report(
    [
      `Pi sessions replayed at their recorded pace on a clock that skips idle time. A summarizer call takes ${SUMMARY_MS / 1000} s.`,
      "Measured: the agent's total wait, in summarizer calls for each compaction. Blocking: compaction.drafts is false.",
      ...(uncompacted.length > 0 ? [`Never reached the limit: ${uncompacted.join("; ")}.`] : []),
    ],
    figures,
  );
}

function figureOf(name: string, pairs: readonly Pair[]): Figure {
  const total = (side: keyof Pair, field: keyof PacedOutcome): number =>
    sum(pairs.map((pair) => pair[side][field]));
  const callsPerCompaction = (side: keyof Pair): number =>
    total(side, "waitedMs") / SUMMARY_MS / total(side, "compactions");
  return {
    what: `${name}: ${total("drafting", "draftHits")} of ${total("drafting", "compactions")} drafts ready, ${total("drafting", "draftsUnused")} unused`,
    value: callsPerCompaction("drafting"),
    unit: "calls",
    beside: { name: "blocking", value: callsPerCompaction("blocking") },
  };
}
