import { expect, it } from "vitest";
import { isOpenAiModel, knownWindow } from "./known-window.ts";

it.each([
  ["gpt-4o", 128_000, true],
  ["openai/gpt-5", 272_000, true],
  ["gpt-5-chat-latest", 128_000, true],
  ["ft:gpt-4o-mini-2024-07-18:org::x1", 128_000, true],
  ["gpt-99", undefined, true],
  ["claude-sonnet-4-20250514", 200_000, false],
  ["us.anthropic.claude-haiku-4-5-20251001-v1:0", 200_000, false],
  ["openrouter/anthropic/claude-opus-4.6", 1_000_000, false],
  ["google/gemini-2.5-pro", 1_048_576, false],
  ["gemini-2.5-flash-image", undefined, false],
  ["llama3.1:8b", undefined, false],
  ["constructor", undefined, false],
])("%s has the window %s", (model, window, isOpenAi) => {
  expect([knownWindow(model), isOpenAiModel(model)]).toEqual([window, isOpenAi]);
});
