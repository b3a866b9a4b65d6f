import type { ConfigureRequest, ModelFacts } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { given } from "../testing/given.ts";
import { resolveSettings } from "./resolve-settings.ts";

const prices = { input: 2, cacheRead: 0.1, cacheWrite: 2.5, output: 10, cacheSeconds: 300 };
const FACTS: Record<string, ModelFacts> = {
  "input-limited": { contextWindow: 400_000, inputLimit: 272_000 },
  stepped: { contextWindow: 1_000_000, prices, priceStep: { aboveTokens: 100_000, prices } },
};
const resolved = (request: ConfigureRequest) =>
  given({ contextWindow: null, ...request }, { modelFacts: (name) => FACTS[name] }).thread.settings;

describe("the limit", () => {
  it.each<[string, ConfigureRequest, number | null]>([
    ["is the window less the reserve", { contextWindow: 200_000 }, 183_616],
    ["is unknown with the window", { model: "unlisted" }, null],
    ["is a vendor's input limit", { model: "input-limited" }, 272_000],
    ["stops at the price step", { model: "stepped" }, 100_000],
    [
      "passes the step if told to",
      { model: "stepped", settings: { compaction: { maxContextTokens: "100%" } } },
      983_616,
    ],
    [
      "passes the step beside a prompt that fills most of it",
      { model: "stepped", system: ".".repeat(300_000) },
      983_616,
    ],
    ["is maxContextTokens", { settings: { compaction: { maxContextTokens: 50_000 } } }, 50_000],
    [
      "is a share of the window",
      { contextWindow: 200_000, settings: { compaction: { maxContextTokens: "60%" } } },
      120_000,
    ],
    [
      "follows a model's override",
      {
        model: "stepped",
        settings: {
          compaction: {
            maxContextTokens: 9000,
            modelOverrides: { "x/stepped": { maxContextTokens: 30_000 } },
          },
        },
      },
      30_000,
    ],
  ])("%s", (_, request, limit) => expect(resolved(request).limit).toBe(limit));

  it("takes no output cap off an input limit", () => {
    const { deps } = given({}, { modelFacts: (name) => FACTS[name] });
    expect(resolveSettings({ model: "input-limited", maxOutputTokens: 128_000 }, deps).limit).toBe(272_000);
  });

  it("scales what is kept and the summary with maxContextTokens", () => {
    expect(
      resolved({ contextWindow: 1_000_000, settings: { compaction: { maxContextTokens: 40_000 } } }),
    ).toMatchObject({ keepRecentTokens: 10_000, summaryTokens: 5000 });
  });

  it("refuses a keepRecentTokens that maxContextTokens leaves no room for", () => {
    expect(() =>
      resolved({ settings: { compaction: { maxContextTokens: 9000, keepRecentTokens: 9000 } } }),
    ).toThrow("maxContextTokens");
  });
});

it("keeps the ratio of a price that is left out", () => {
  expect(resolved({ model: "stepped", settings: { prices: { input: 4, output: 1 } } }).prices).toEqual({
    ...prices,
    input: 4,
    cacheRead: 0.2,
    cacheWrite: 5,
    output: 1,
  });
});
