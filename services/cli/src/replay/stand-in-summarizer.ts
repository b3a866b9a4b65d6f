import { countText } from "@turnfold/formats";
import { countSummarizerInput, planMerge, type Summarizer } from "@turnfold/summarizer";
import { filler } from "./filler.ts";
import type { PolicySetup } from "./policy.ts";
import type { SimulatedClock } from "./simulated-clock.ts";

export const SUMMARY_SECONDS = 45;

/** Pays for the input that a model would be sent, and answers with text of the length that one would write. */
export function standInSummarizer(clock: SimulatedClock, pay: PolicySetup["paySummarizer"]): Summarizer {
  let serial = 0;
  return {
    method: "model",
    async summarize(request) {
      const body = `## Goal\n${filler(request.targetTokens, ++serial)}`;
      const { earlier = [], targetTokens = 0, maxTokens = Infinity } = request.notes ?? {};
      const notes = targetTokens > 0 ? filler(targetTokens, ++serial) : "";
      const merge = planMerge(
        [...earlier, notes].map((block) => countText(block)),
        maxTokens,
      );
      const mergedNotes = merge && { count: merge.count, text: filler(merge.targetTokens, ++serial) };
      pay(
        (await countSummarizerInput(request, countText)) + (merge?.tokens ?? 0),
        countText(body + notes + (mergedNotes?.text ?? "")),
      );
      await clock.sleep(SUMMARY_SECONDS * 1000, request.signal);
      return { method: "model", body, notes, mergedNotes };
    },
  };
}
