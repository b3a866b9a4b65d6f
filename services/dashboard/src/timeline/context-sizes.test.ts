import type { TimelineEntry } from "@turnfold/protocol";
import { expect, test } from "vitest";
import { chartPoints } from "./chart-points.ts";
import { contextSizes } from "./context-sizes.ts";

/** Entries of ten tokens each, named by their index. */
const stretch = (firstParentId: string | null, fields: Array<Partial<TimelineEntry>>): TimelineEntry[] =>
  fields.map((own, n) => ({
    id: `${n}`,
    parentId: n ? `${n - 1}` : firstParentId,
    at: n,
    tokens: 10,
    ...own,
  }));

const compaction = (firstKeptEntryId: string, tokensBefore: number): Partial<TimelineEntry> => ({
  compaction: {
    firstKeptEntryId,
    tokensBefore,
    degraded: false,
    isFold: false,
    hasNewSummary: true,
    isUndone: false,
  },
});

test("sizes are summed from the root, and a recorded one takes over", () => {
  expect(contextSizes(stretch(null, [{}, {}, { contextTokens: 500 }, {}]), 510)).toEqual([10, 20, 500, 510]);
});

test("after an imported compaction, the size is its summary and what it kept", () => {
  const entries = stretch(null, [{}, {}, {}, {}, compaction("3", 40), {}]);
  expect(contextSizes(entries, 30)).toEqual([10, 20, 30, 40, 20, 30]);
});

test("a stretch from the middle of a history is worked out backward", () => {
  expect(contextSizes(stretch("far", [{}, {}, compaction("far", 900), {}]), 300)).toEqual([
    890, 900, 290, 300,
  ]);
});

test("thinning keeps the drop at a compaction, and the last entry", () => {
  const fields = Array.from({ length: 5000 }, (_, n) => (n === 1234 ? compaction("1233", 12_340) : {}));
  const points = chartPoints(stretch(null, fields), 0);
  expect(points.length).toBeLessThan(600);
  expect(points.filter(({ step }) => step === 1234).map(({ tokens }) => tokens)).toEqual([12_340, 20]);
  expect(points.at(-1)?.step).toBe(4999);
});
