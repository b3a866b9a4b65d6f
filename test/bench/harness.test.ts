import { expect, it } from "vitest";
import { medianOfEach, percentile } from "../../bench/harness/measure.ts";
import { type Figure, meets } from "../../bench/harness/report.ts";
import { syntheticSessionFile } from "../../bench/inputs/synthetic-session.ts";
import { SkippingClock } from "../../bench/wait/skipping-clock.ts";

it("takes percentiles by nearest rank, and none of nothing", () => {
  expect([50, 90, 99].map((rank) => percentile([100, 9, 20, 3, 40], rank))).toEqual([20, 100, 100]);
  expect(() => percentile([], 50)).toThrow("Nothing was measured");
});

it("lets contenders take turns, and drops their warm-up", async () => {
  let calls = 0;
  const next = async () => ++calls;
  expect(await medianOfEach([next, next], { rounds: 3, warmUp: 2 })).toEqual([7, 8]);
});

it("judges a figure or its ratio, and passes nothing that was not measured", () => {
  const figure: Figure = { what: "read", value: 3, unit: "ms", beside: { name: "peer", value: 10 } };
  expect(meets(figure, { of: "ratio", atMost: 0.5 })).toBe(true);
  expect(meets(figure, { of: "ratio", atLeast: 0.5 })).toBe(false);
  expect(meets(figure, { of: "value", atMost: 0.5 })).toBe(false);
  expect(meets({ ...figure, value: NaN }, { of: "value", atMost: 5 })).toBe(false);
  expect(meets({ ...figure, beside: { name: "peer", value: 0 } }, { of: "ratio", atLeast: 1 })).toBe(false);
});

it("ends synthetic sessions of any length in the same messages", () => {
  const ending = (messages: number) =>
    syntheticSessionFile(messages, { seed: "test", compacted: true })
      .split("\n")
      .slice(-121, -1)
      .map((line) => (JSON.parse(line) as { message: unknown }).message);
  expect(ending(3000)).toEqual(ending(1000));
});

it("skips idle hours, and wakes sleepers in order", async () => {
  const clock = new SkippingClock();
  const startedAt = clock.now();
  const wokeAfter: number[] = [];
  const sleep = async (hours: number) => {
    await clock.sleep(hours * 3_600_000);
    wokeAfter.push(Math.round((clock.now() - startedAt) / 3_600_000));
  };
  await clock.runUntil(Promise.all([5, 1, 3].map(sleep)));
  expect(wokeAfter).toEqual([1, 3, 5]);
});
