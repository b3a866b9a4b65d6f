import { expect, it } from "vitest";
import { FAMILIES } from "./hand-kept.ts";
import { isOpenAiModel, knownWindow, modelFacts } from "./model-facts.ts";

it.each([
  ["gpt-4o", 128_000, true],
  ["davinci", 2048, true],
  ["openai/gpt-5", 272_000, true],
  ["gpt-5-chat-latest", 128_000, true],
  ["gpt-5.1", 272_000, true],
  ["gpt-6.9-sol", 272_000, true],
  ["ft:gpt-4o-mini-2024-07-18:org::x1", 128_000, true],
  ["openai:ft:gpt-4o-mini-2024-07-18:org:a/b:x1", 128_000, true],
  ["azure/gpt-4o-mini-2024-07-18.ft-0e208cf3", 128_000, true],
  ["us.openai.gpt-6.3-astra", 922_000, true],
  ["openai.gpt-oss-120b-1:0", 131_072, true],
  ["gpt-4-production", undefined, true],
  ["gpt-99", undefined, true],
  ["claude-sonnet-4-20250514", 200_000, false],
  ["claude-opus-4-8-fast", 1_000_000, false],
  ["claude-opus-4-6[1m]", 1_000_000, false],
  ["us.anthropic.claude-haiku-4-5-20251001-v1:0", 200_000, false],
  ["us-gov.anthropic.claude-3-5-sonnet-20240620-v1:0:200k", 200_000, false],
  ["arn:aws:bedrock:us-east-1:1:inference-profile/us.amazon.nova-pro-v1:0", 300_000, false],
  ["bedrock_converse:eu.meta.llama3-3-70b-instruct-v1:0", 128_000, false],
  ["openrouter/anthropic/claude-opus-4.6", 1_000_000, false],
  ["google/gemini-2.5-pro", 1_048_576, false],
  ["gemini-2.0-flash-001", 1_048_576, false],
  ["MiniMax-M2.7", 204_800, false],
  ["gemini-2.5-flash-image", undefined, false],
  ["grok-4", undefined, false],
  ["llama3.1:8b", undefined, false],
  ["codestral:latest", undefined, false],
  ["qwen/qwen3.8-27b", undefined, false],
  ["groq/qwen/qwen3.8-27b", 131_072, false],
  ["google/gemma-4-31b-it", undefined, false],
  ["google_genai:gemma-4-31b-it", 262_144, false],
  ["constructor", undefined, false],
  ["", undefined, false],
])("%s has the window %s", (model, window, isOpenAi) => {
  expect([knownWindow(model), isOpenAiModel(model)]).toEqual([window, isOpenAi]);
});

it.each([
  ["google_genai:gemini-4-neon", "gemini-4-neon"],
  ["google-vertex:gemini-4-neon", "gemini-4-neon"],
  ["projects/p/locations/global/publishers/google/models/gemini-4-neon", "gemini-4-neon"],
  ["openrouter/openai/gpt-5.5:online", "gpt-5.5"],
  ["deepseek-flash:online", "deepseek-flash"],
  ["gpt-6.2-sol-2026-11-02", "gpt-6.2-sol"],
  ["gpt-5.6", "gpt-5.6-sol"],
  ["anthropic:claude-sonnet-4-0", "claude-sonnet-4"],
  ["claude-3-5-haiku-latest", "claude-3-5-haiku"],
  ["claude-3-5-sonnet-v2@20241022", "claude-3-5-sonnet"],
  ["global.anthropic.claude-opus-4-6-v1", "claude-opus-4-6"],
])("%s has the facts of %s", (name, model) => {
  expect(modelFacts(model)?.prices).toBeDefined();
  expect(modelFacts(name)).toEqual(modelFacts(model));
});

it("tells the window, the input limit and the price step apart", () => {
  expect(modelFacts("gpt-6.3-astra")).toEqual({
    contextWindow: 1_050_000,
    inputLimit: 922_000,
    prices: { input: 8, cacheRead: 0.4, cacheWrite: 10, output: 40, cacheSeconds: 1800 },
    priceStep: {
      aboveTokens: 272_000,
      prices: { input: 16, cacheRead: 0.8, cacheWrite: 20, output: 60, cacheSeconds: 1800 },
    },
    cache: { leastTokens: 1024, needsMarkers: false },
  });
  expect(modelFacts("claude-sonnet-4-5")).toStrictEqual({
    contextWindow: 200_000,
    prices: { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15, cacheSeconds: 300 },
    cache: { leastTokens: 1024, needsMarkers: true },
  });
});

it("prices a free write, and a read with no cache, as input", () => {
  expect(modelFacts("gpt-5.5")?.prices).toMatchObject({ input: 5, cacheRead: 0.5, cacheWrite: 5 });
  expect(modelFacts("gpt-5.5-pro")?.prices).toMatchObject({ input: 30, cacheRead: 30, cacheSeconds: 0 });
  expect(modelFacts("gpt-5.5-pro")?.cache).toBeUndefined();
});

it.each([
  ["claude-haiku-5-5", 512],
  ["claude-sonnet-5", 1024],
  ["claude-opus-4-7", 2048],
  ["claude-haiku-4-5", 4096],
])("%s caches from %i tokens", (model, leastTokens) => {
  expect(modelFacts(model)?.cache).toEqual({ leastTokens, needsMarkers: true });
});

it("gives a host's own prices", () => {
  expect(modelFacts("us.anthropic.claude-opus-5-5")?.prices?.input).toBe(4.4);
  expect(modelFacts("groq/openai/gpt-oss-120b")?.prices?.input).toBe(0.33);
});

it.each(["ft:gpt-5.5:org::x1", "openai/gpt-5.5:batch", "claude-haiku-5-5-fast", "gpt-oss-120b"])(
  "does not guess the prices of %s",
  (name) => {
    const facts = modelFacts(name);
    expect(facts?.contextWindow).toBeGreaterThan(0);
    expect([facts?.prices, facts?.priceStep]).toEqual([undefined, undefined]);
  },
);

it.each(Object.keys(FAMILIES))("the family %s names a model that is still in the table", (start) => {
  expect(knownWindow(`${start}9`)).toBeGreaterThan(0);
});
