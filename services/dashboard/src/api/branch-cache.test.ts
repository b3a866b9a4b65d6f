import { expect, test } from "vitest";
import { BranchCache, type Linked } from "./branch-cache.ts";

const PAGE = 3;

/** A single line of entries named "1", "2" and so on. */
function setUp(beforeAnswer?: (from: string) => Promise<void> | undefined) {
  const served: string[] = [];
  const cache = new BranchCache<Linked>(async (from, until) => {
    await beforeAnswer?.(from);
    const page: Linked[] = [];
    for (let n = Number(from); n > 0 && String(n) !== until && page.length < PAGE; n--) {
      page.push({ id: String(n), parentId: n > 1 ? String(n - 1) : null });
    }
    served.push(...page.map(({ id }) => id));
    return page;
  });
  return { cache, served, shown: () => cache.snapshot()?.map(({ id }) => Number(id)) };
}

test("opens with one page, grows both ways, and fetches no entry twice", async () => {
  const { cache, served, shown } = setUp();
  await cache.moveTo("5");
  expect(shown()).toEqual([3, 4, 5]);
  await cache.moveTo("10");
  await cache.loadEarlier();
  await cache.loadEarlier();
  expect(shown()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  await cache.moveTo("2");
  expect(shown()).toEqual([1, 2]);
  await cache.moveTo(null);
  expect(shown()).toEqual([]);
  expect(served).toHaveLength(10);
});

test("starts afresh from the leaf, rather than reading all that it missed", async () => {
  const { cache, served, shown } = setUp();
  await cache.moveTo("3");
  await cache.moveTo("10000");
  expect(shown()?.at(-1)).toBe(10_000);
  expect(served.length).toBeLessThan(50);
});

test("a slow answer does not undo a later move", async () => {
  const slow = Promise.withResolvers<void>();
  const { cache, shown } = setUp((from) => (from === "9" ? slow.promise : undefined));
  const first = cache.moveTo("9");
  await cache.moveTo("2");
  slow.resolve();
  await first;
  expect(shown()).toEqual([1, 2]);
});
