import type { CountText } from "@turnfold/core";
import { splitSpan } from "../split-span.ts";
import type { SummaryRequest } from "../summarizer.ts";
import { buildTranscript } from "../transcript/build-transcript.ts";
import { createPace } from "../transcript/pace.ts";
import { tokensOf } from "../transcript/segments.ts";
import { writePrompt } from "./write-prompt.ts";

/** The tokens that a model is sent for a request, when they fit into one call. */
export async function countSummarizerInput(request: SummaryRequest, countText: CountText): Promise<number> {
  const { system, user } = writePrompt({
    ...request,
    shape: request.kind,
    source: "conversation",
    text: "",
    earlierNotes: request.notes?.earlier.join("\n\n"),
    notesTokens: request.notes?.targetTokens,
  });
  const promptTokens = countText(system) + countText(user);
  const { main, turn } = await buildTranscript(splitSpan(request), countText, createPace(request.signal));
  return promptTokens + tokensOf(main) + tokensOf(turn);
}
