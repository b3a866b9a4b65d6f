import { describe, expect, it } from "vitest";
import type { ReportedUsage } from "../format.ts";
import { chat, given, type GivenSession } from "../testing/given.ts";
import { costOf } from "./tally.ts";

const prices = { input: 1, cacheRead: 0.1, cacheWrite: 2, output: 10 };
const priced = () => given({ settings: { prices, compaction: { drafts: false } } });
const costIn = (session: GivenSession) => costOf(session.session.state.spending.tally);
const cached = (read: number, written: number): ReportedUsage => ({
  input: read + written,
  output: 500,
  cache: { read, written, writtenForAnHour: false },
});

/** Appends a turn, and answers what its call cost with and without Turnfold, in microdollars. */
function call(session: GivenSession, billed: ReportedUsage) {
  const { version: contextVersion } = session.session.state;
  const { tally } = session
    .append(chat(1), { billed, contextVersion })
    .events.find((event) => event.type === "call_counted")!;
  return { paid: tally["agent.microdollars"]!, without: tally.baseline! };
}

/** A session whose context of 8,000 tokens has been compacted. */
function compacted() {
  const session = priced();
  session.append(chat(7));
  call(session, cached(0, 7500));
  const before = session.thread.state.totals.tokens;
  session.when({ type: "compact", request: {} });
  session.when({ type: "deliverSummary", finished: session.summaryOf(200) });
  return { session, removed: before - session.thread.state.totals.tokens };
}

describe("a call's cost", () => {
  it("is the same without Turnfold until the view changes", () => {
    const session = priced();
    expect(call(session, cached(0, 500))).toEqual({ paid: 6000, without: 6000 });
    expect(call(session, cached(500, 1000))).toEqual({ paid: 7050, without: 7050 });
    expect(call(session, { input: 2500, output: 500 })).toEqual({ paid: 7500, without: 7500 });
    expect(costIn(session)).toMatchObject({
      agent: { calls: 3, input: 2500, cacheRead: 500, cacheWrite: 1500, output: 1500 },
      dollarsSaved: 0,
    });
  });

  it("is higher with Turnfold when a compaction breaks the cache, and then lower by cache reads alone", () => {
    const { session, removed } = compacted();
    const input = 8500 - removed;
    expect(call(session, cached(0, input))).toEqual({ paid: 2 * input + 5000, without: 750 + 2000 + 5000 });
    expect(costIn(session).dollarsSaved).toBeLessThan(0);
    const next = call(session, cached(input, 1000));
    expect(next.without - next.paid).toBeCloseTo(removed / 10, -0.4);
  });

  it("takes no cache for the baseline once that has expired", () => {
    const { session, removed } = compacted();
    session.now += 301_000;
    expect(call(session, cached(0, 8500 - removed)).without).toBe(2 * 8500 + 5000);
  });

  it("never has a baseline beyond the limit", () => {
    const session = priced();
    const sizes: number[] = [];
    for (let turn = 0; turn < 60; turn++) {
      call(session, { input: session.thread.gauge.tokens + 490, output: 500 });
      const { lastInput, extraTokens } = session.thread.state.baseline;
      sizes.push(lastInput + extraTokens);
      if (turn % 3 !== 2 || turn < 5) continue;
      session.when({ type: "compact", request: {} });
      session.when({ type: "deliverSummary", finished: session.summaryOf(200) });
    }
    expect(Math.max(...sizes)).toBeGreaterThan(11_000);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(12_000);
    expect(Math.min(...sizes.slice(20))).toBe(4500);
  });

  it("takes a move in the tree for no saving", () => {
    const session = priced();
    const { version: destination, entryIds } = session.append(chat(1)).answer;
    session.append(chat(6));
    call(session, cached(0, 7500));
    session.when({ type: "navigate", request: { targetId: entryIds[1]! }, destination });
    const { paid, without } = call(session, cached(1000, 500));
    expect(without).toBe(paid);
  });

  it("counts once however often it is reported, and again for another reply", () => {
    const session = priced();
    const billed = cached(0, 500);
    for (const views of [chat(1), [], []]) session.append(views, { billed });
    expect(costIn(session).agent.calls).toBe(1);
    session.append(chat(1), { billed });
    for (const views of [chat(1), chat(1)]) session.append(views, { billed, contextVersion: 3 });
    expect(costIn(session).agent.calls).toBe(3);
  });

  it.each([undefined, { input: 1 }, { input: 1e300, output: 1 }])(
    "is unknown with the prices %j",
    (unusable) => {
      const session = given({ settings: { prices: unusable } });
      session.append(chat(1), { billed: { input: 500, output: 500 } });
      expect(costIn(session)).toMatchObject({
        agent: { input: 500, dollars: null },
        dollars: null,
        dollarsWithoutTurnfold: null,
        dollarsSaved: null,
      });
    },
  );

  it("follows the model's price step and the price of an hour's cache", () => {
    const listed = { ...prices, cacheWrite: 1.25, cacheSeconds: 300 };
    const priceStep = { aboveTokens: 5000, prices: { ...listed, input: 3 } };
    const session = given(
      { model: "m" },
      { modelFacts: () => ({ contextWindow: 16_000, prices: listed, priceStep }) },
    );
    expect(call(session, { input: 6000, output: 0 }).paid).toBe(18_000);
    const cache = { read: 0, written: 1000, writtenForAnHour: true };
    expect(call(session, { input: 1000, output: 0, cache }).paid).toBe(2000);
  });
});
