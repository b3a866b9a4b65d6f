import { classifyProviderError, countText } from "@turnfold/formats";
import { createModelSummarizer } from "@turnfold/summarizer";
import type { ModelSummarizerOptions } from "@turnfold/summarizer";
import { onTestFinished } from "vitest";
import { startStandIn } from "../support/stand-in.ts";
import type { StandInOptions } from "../support/stand-in.ts";

/** A model summarizer and its stand-in, which lasts as long as the test. */
export async function startSummarizer(
  server: StandInOptions = {},
  options: Partial<ModelSummarizerOptions> = {},
) {
  const standIn = await startStandIn(server);
  onTestFinished(() => standIn.close());
  const summarizer = createModelSummarizer({
    model: "stand-in",
    baseUrl: standIn.url,
    countText,
    classifyError: classifyProviderError,
    ...options,
  });
  return { standIn, summarizer };
}
