import { BACKENDS, type HabitCost, HABITS, measureHabit } from "@turnfold/test/histories";
import type { RunOptions } from "./harness/options.ts";
import { type Figure, report } from "./harness/report.ts";

export async function run({ quick }: RunOptions): Promise<void> {
  const size = { turns: quick ? 25 : 70, contextWindow: 32_000 };
  const figures: Figure[] = [];
  const notes: string[] = [];
  for (const backend of Object.keys(BACKENDS)) {
    const costs = new Map<string, HabitCost>();
    for (const [name, { against = "plain" }] of Object.entries(HABITS)) {
      const cost = await measureHabit(backend, name, size);
      const plain = costs.set(name, cost).get(against)!;
      const figure = (
        what: string,
        field: "summarizerInput" | "stored",
        unit: Figure["unit"],
        scale = 1,
      ): Figure => ({
        what: `${backend}, ${name}: ${what}`,
        value: cost[field] / scale,
        unit,
        beside: { name: against, value: plain[field] / scale },
      });
      figures.push(
        figure("summarizer input", "summarizerInput", "tokens"),
        figure("store", "stored", "kB", 1000),
      );
      notes.push(
        `${backend}, ${name}: ${cost.waits} waits, mean token error ${(100 * cost.tokenError).toFixed(3)}% of the limit.`,
      );
    }
  }
  report(
    [
      `${size.turns} turns of a question, a tool call and an answer, at a window of ${size.contextWindow}.`,
      ...notes,
    ],
    figures,
  );
}
