import type { ProviderError } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { classifyProviderError } from "./classify-provider-error.ts";

const classify = (message: string, rest: Partial<ProviderError> = {}) =>
  classifyProviderError({ message, ...rest });

describe("an overflow", () => {
  // The message, then the window, input and output that it states.
  it.each<[string, number?, number?, number?]>([
    ["prompt is too long: 213,462 tokens > 200,000 maximum", 200_000, 213_462],
    ["input length and `max_tokens` exceed context limit: 190000 + 20000 > 200000", 200_000, 190_000, 20_000],
    [
      "The input token count (140000) exceeds the maximum number of tokens allowed (131072).",
      131_072,
      140_000,
    ],
    ["The input (50000 tokens) is longer than the model's context length (40960 tokens).", 40_960, 50_000],
    ["Input length (40000 tokens) exceeds the maximum allowed length (32762 tokens).", 32_762, 40_000],
    ["Input length 140000 exceeds the maximum allowed input length of 131040 tokens.", 131_040, 140_000],
    ["Prompt length (40000) exceeds maximum input length (32767).", 32_767, 40_000],
    ["The decoder prompt (length 5000) is longer than the maximum model length of 4096.", 4096, 5000],
    [
      "Prompt contains 9000 tokens and 0 draft tokens, too large for model with 8192 maximum context length",
      8192,
      9000,
    ],
    ["too many tokens: total number of tokens in the prompt cannot exceed 4081 - received 4500.", 4081, 4500],
    ["prompt token count of 130000 exceeds the limit of 128000", 128_000, 130_000],
    ["Your request exceeded model token limit: 262144 (requested: 270000)", 262_144, 270_000],
    ["request (9000 tokens) exceeds the available context size (8192 tokens)", 8192, 9000],
    ["Prompt has 9000 tokens, but the configured context size is 8192 tokens", 8192, 9000],
    ["Range of input length should be [1, 129024]", 129_024],
    [
      "The estimated number of input and maximum output tokens (8810) exceeded this model context window limit (8192)",
      8192,
    ],
    [
      "'max_tokens' or 'max_completion_tokens' is too large: 4096. This model's maximum context length is 8192 tokens and your request has 5000 input tokens (4096 > 8192 - 5000).",
      8192,
      5000,
      4096,
    ],
    [
      "Requested token count exceeds the model's maximum context length of 8192 tokens. You requested a total of 9000 tokens: 8000 tokens from the input messages and 1000 tokens for the completion.",
      8192,
      8000,
      1000,
    ],
    ['{"message":"Provider returned error","metadata":{"raw":"Request size exceeds model context window"}}'],
    ["tokens in request more than max tokens allowed"],
    ["The number of tokens to keep from the initial prompt is greater than the context length"],
    ["The input is too large for the model's configured input limit"],
    ["model_context_window_exceeded"],
    ["Prompt 超长"],
    ["Input length 2000000 exceeds the maximum length of 1048576 characters"],
  ])("%s", (message, contextWindow, inputTokens, outputTokens) => {
    expect(classify(message)).toEqual({
      kind: "overflow",
      transient: false,
      contextWindow,
      inputTokens,
      outputTokens,
    });
  });

  it.each<[string, string, number?]>([
    ["decoded body exceeds 50331648 bytes", "bytes", 50_331_648],
    ["413 status code (no body)", "bytes"],
    ["Payload too large: the body has 5.2 MB, and the limit is 4.5 MB", "bytes", 4_500_000],
    ["Too much media: 0 document pages + 101 images > 100", "attachments"],
  ])("states no window in: %s", (message, measure, maxBytes) => {
    expect(classify(message)).toEqual({ kind: "overflow", transient: false, measure, maxBytes });
  });

  it("is known by its code or status whatever the words", () => {
    expect(classify("", { status: 500, code: "exceed_context_size_error" }).kind).toBe("overflow");
    expect(classify("failed to parse request", { status: 413 }).kind).toBe("overflow");
    expect(classify("", { code: 1261 }).kind).toBe("overflow");
  });

  it("is seen through a gateway's own status", () => {
    expect(classify("ServiceUnavailableError: prompt is too long", { status: 503 }).kind).toBe("overflow");
  });
});

describe("an error that no compaction cures", () => {
  it.each<[string, string, boolean, Partial<ProviderError>?]>([
    ["This request exceeds the limit of 30000 tokens per minute", "rate_limit", true],
    ["request reached organization TPD rate limit, current: 1506556, limit: 1500000", "rate_limit", true],
    ["Too many tokens, please wait before trying again.", "rate_limit", true],
    ["The prompt is too long for now", "rate_limit", true, { status: 429 }],
    ["Provider returned error", "rate_limit", true, { status: 200, code: 429 }],
    [
      "Request too large on tokens per minute (TPM): Limit 6000, Requested 9000",
      "rate_limit",
      false,
      { status: 413 },
    ],
    ["Insufficient Balance", "quota", false],
    ["Slow down", "quota", false, { status: 429, code: "insufficient_quota" }],
    [
      "You exceeded your current quota, please check your plan and billing details.",
      "quota",
      false,
      { status: 429 },
    ],
    ["Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", "output_cap", false],
    ["Range of max_tokens should be [1, 8192]", "output_cap", false],
    [
      "`max_tokens` must be less than or equal to `8192`, the maximum value for `max_tokens` is less than the `context_window` for this model",
      "output_cap",
      false,
    ],
    [
      "'max_tokens' is too large: 8192. This model's maximum context length is 4096 tokens and your request has 37 input tokens",
      "output_cap",
      false,
    ],
    [
      "Invalid 'messages[3].tool_calls[0].id': string too long. Expected a string with maximum length 40",
      "other",
      false,
    ],
    ["messages.0.content.1: image exceeds 5 MB maximum", "other", false],
    ["Incorrect API key provided", "other", false, { status: 401 }],
    ["The connection setting is unknown", "other", false, { status: 400 }],
    ["The request took too long", "other", true],
    ["context deadline exceeded", "other", true],
    ["Request exceeded the timeout limit", "other", true, { status: 504 }],
    ["", "other", true, { code: "ECONNRESET" }],
    ["Error code: 502 - upstream", "other", true],
  ])("%s", (message, kind, transient, rest) => {
    expect(classify(message, rest)).toMatchObject({ kind, transient });
  });

  it("is not judged by a long echo of the request", () => {
    expect(classify(`Bad field. ${"token input 1 ".repeat(5000)} prompt is too long`).kind).toBe("other");
  });
});
