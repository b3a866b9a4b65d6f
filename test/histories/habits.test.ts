import { describe, expect, it } from "vitest";
import { isFullRun } from "../support/full-run.ts";
import { BACKENDS, type HabitCost, HABITS, measureHabit } from "./measure-habit.ts";

const SIZE = isFullRun ? { turns: 70, contextWindow: 32_000 } : { turns: 36, contextWindow: 24_000 };
/** These bring at least 750 characters a turn that no earlier request had. */
const ownCharacters = (name: string) => (name.startsWith("retrieved") ? SIZE.turns * 750 : 0);
const references = new Set(["plain", ...Object.values(HABITS).map(({ against }) => against)]);

describe.each(Object.keys(BACKENDS))("through %s", (backend) => {
  const measured = new Map<string, Promise<HabitCost>>();
  const costOf = (name: string) =>
    measured.get(name) ?? measured.set(name, measureHabit(backend, name, SIZE)).get(name)!;

  it.each(Object.keys(HABITS).filter((name) => !references.has(name)))(
    "%s costs about what a plain history does",
    async (name) => {
      const plain = await costOf(HABITS[name]!.against ?? "plain");
      const habit = await costOf(name);
      expect(plain.summarizerInput).toBeGreaterThan(5000);

      expect(habit).toMatchObject({ rejections: [], recalls: true });
      expect(habit.summarizerInput / plain.summarizerInput).toBeLessThanOrEqual(1.25);
      expect((habit.stored - ownCharacters(name)) / plain.stored).toBeLessThanOrEqual(1.5);
      expect(habit.waits).toBeLessThanOrEqual(plain.waits);
      expect(habit.tokenError).toBeLessThanOrEqual(plain.tokenError + 0.001);
    },
  );
});
