import { countView } from "@turnfold/core";
import { countText } from "@turnfold/formats";
import { countSummarizerInput, type Summarizer } from "@turnfold/summarizer";
import { filler } from "./filler.ts";
import type { PolicySetup } from "./policy.ts";
import type { SimulatedClock } from "./simulated-clock.ts";

export const STAND_IN = { sectionTokens: 1500, notesShare: 0.03, seconds: 45 };

/** Pays for the input that a model would be sent, and answers with text of the length that one would write. */
export function standInSummarizer(clock: SimulatedClock, pay: PolicySetup["paySummarizer"]): Summarizer {
  let serial = 0;
  return {
    method: "model",
    async summarize(request) {
      const span = [...request.history, ...request.turnPrefix];
      const spanTokens = span.reduce((sum, { view }) => sum + countView(view, countText), 0);
      const tokens = Math.min(
        request.targetTokens,
        STAND_IN.sectionTokens + STAND_IN.notesShare * spanTokens,
      );
      const body = `## Goal\n${filler(tokens, ++serial)}`;
      pay(await countSummarizerInput(request, countText), countText(body));
      await clock.sleep(STAND_IN.seconds * 1000, request.signal);
      return { method: "model", body };
    },
  };
}
