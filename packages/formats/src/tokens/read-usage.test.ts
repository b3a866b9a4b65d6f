import { describe, expect, it } from "vitest";
import { readUsage } from "./read-usage.ts";

describe("readUsage", () => {
  it.each(
    Object.entries({
      "Chat Completions": {
        prompt_tokens: 100,
        completion_tokens: 50,
        total_tokens: 150,
        prompt_tokens_details: { cached_tokens: 80 },
        completion_tokens_details: { reasoning_tokens: 30 },
      },
      "Chat Completions with reasoning counted apart": {
        prompt_tokens: 100,
        completion_tokens: 20,
        total_tokens: 130,
        completion_tokens_details: { reasoning_tokens: 10 },
      },
      "a gateway that adds Anthropic's fields": {
        prompt_tokens: 100,
        completion_tokens: 20,
        cache_read_input_tokens: 80,
      },
      Responses: {
        input_tokens: 100,
        input_tokens_details: { cached_tokens: 80 },
        output_tokens: 20,
        output_tokens_details: { reasoning_tokens: 5 },
      },
      Anthropic: {
        input_tokens: 5,
        cache_read_input_tokens: 80,
        cache_creation_input_tokens: 15,
        output_tokens: 20,
        iterations: null,
      },
      "Anthropic with several passes": {
        input_tokens: 190,
        output_tokens: 45,
        iterations: [
          { type: "message", input_tokens: 90, output_tokens: 25 },
          { type: "message", input_tokens: 100, output_tokens: 20 },
          { type: "compaction", input_tokens: 7, output_tokens: 7 },
        ],
      },
      Pi: { input: 5, cacheRead: 80, cacheWrite: 15, output: 20, totalTokens: 120 },
      "the AI SDK": { inputTokens: 100, inputTokenDetails: { cacheReadTokens: 80 }, outputTokens: 20 },
      "the AI SDK's middleware": { inputTokens: { total: 100, cacheRead: 80 }, outputTokens: { total: 20 } },
      "the Agents SDK": { requests: 1, inputTokens: 100, outputTokens: 20 },
      "a run of the Agents SDK": {
        requests: 2,
        inputTokens: 160,
        outputTokens: 30,
        requestUsageEntries: [
          { inputTokens: 60, outputTokens: 10 },
          { inputTokens: 100, outputTokens: 20 },
        ],
      },
      LangChain: { input_tokens: 100, input_token_details: { cache_read: 80 }, output_tokens: 20 },
      Bedrock: { inputTokens: 20, cacheReadInputTokens: 80, outputTokens: 20 },
      Gemini: { promptTokenCount: 100, candidatesTokenCount: 20, thoughtsTokenCount: 9 },
    }),
  )("reads %s", (_name, usage) => {
    const { cache, ...counts } = readUsage(usage)!;
    expect(counts).toEqual({ input: 100, output: 20 });
    expect(cache?.read).toBe(/cache/i.test(JSON.stringify(usage)) ? 80 : undefined);
  });

  it.each([
    null,
    "100",
    {},
    { input: 0, output: 0 },
    { prompt_tokens: -5 },
    { input_tokens: "many" },
    { requests: 3, inputTokens: 900 },
  ])("learns nothing from %j", (usage) => expect(readUsage(usage)).toBeUndefined());
});
