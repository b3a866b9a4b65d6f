import { describe, expect, it } from "vitest";
import { Bill } from "./bill.ts";

const prices = { input: 10, cacheRead: 1, cacheWrite: 20, output: 50, cacheSeconds: 300 };
const dearer = { input: 100, cacheRead: 10, cacheWrite: 200, output: 500, cacheSeconds: 300 };
const [first, second, third] = [{ tokens: 1000 }, { tokens: 200 }, { tokens: 30 }];

describe("a bill", () => {
  it("reads the shared start from the cache, and writes all after the first change", () => {
    const bill = new Bill({ prices });
    expect(bill.addCall([first, second], 0, 10)).toEqual({ cacheRead: 0, cacheWrite: 1200 });
    expect(bill.addCall([first, second, third], 1, 10)).toEqual({ cacheRead: 1200, cacheWrite: 30 });
    expect(bill.addCall([first, { tokens: 5 }, third], 2, 10)).toEqual({ cacheRead: 1000, cacheWrite: 35 });
    expect(bill.contexts * 1e6).toBeCloseTo(2200 + 1265 * 20);
    expect(bill.replies * 1e6).toBeCloseTo(30 * 50);
  });

  it("counts the cache's life from its last use", () => {
    const bill = new Bill({ prices });
    const reads = [0, 299, 598, 899].map((seconds) => bill.addCall([first], seconds * 1000, 0).cacheRead);
    expect(reads).toEqual([0, 1000, 1000, 0]);
  });

  it("prices a whole request above the step at the higher prices, and a summary with no cache", () => {
    const bill = new Bill({ prices, priceStep: { aboveTokens: 1000, prices: dearer } });
    bill.addCall([first], 0, 0);
    bill.addCall([first, second], 1, 0);
    bill.addSummary(1000, 100);
    bill.addSummary(2000, 100);
    expect(bill.contexts * 1e6).toBeCloseTo(1000 * 20 + 1000 * 10 + 200 * 200);
    expect(bill.summaries * 1e6).toBeCloseTo(1000 * 10 + 100 * 50 + 2000 * 100 + 100 * 500);
  });
});
