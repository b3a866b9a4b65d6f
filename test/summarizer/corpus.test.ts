import { countText } from "@turnfold/formats";
import { summarizeExtractively } from "@turnfold/summarizer";
import { describe, expect, it } from "vitest";
import {
  corpusSessionNames,
  countPiTranscript,
  readCorpusSpans,
  splitAtLastTurn,
} from "../support/corpus-spans.ts";
import { hasCorpus } from "../support/corpus.ts";
import { countTokens } from "../support/stand-in.ts";
import { headingsOf, MAIN_HEADINGS, requestFor } from "./spans.ts";
import { startSummarizer } from "./start-summarizer.ts";

/** Below this, two prompts and the prose alone come near half of Pi's transcript. */
const MIN_PI_TOKENS = 4000;

describe.skipIf(!hasCorpus)("real sessions", () => {
  it("cost the summarizer at most half of Pi's transcript, span by span", async () => {
    const spans = corpusSessionNames.flatMap((name) => readCorpusSpans(name, 90_000));
    const measurable = spans
      .map((span) => ({ span, piTokens: countPiTranscript(span, countTokens) }))
      .filter(({ piTokens }) => piTokens >= MIN_PI_TOKENS);
    expect(measurable.length).toBeGreaterThan(spans.length / 2);
    const { standIn, summarizer } = await startSummarizer();
    for (const { span, piTokens } of measurable) {
      const { usage } = await summarizer.summarize(requestFor([], splitAtLastTurn(span)));
      expect(usage!.input / piTokens).toBeLessThanOrEqual(0.5);
    }
    expect(standIn.rejections).toEqual([]);
  });

  it.each([150, 2000])(
    "get extractive summaries within %i tokens, compaction after compaction",
    (targetTokens) => {
      for (const name of corpusSessionNames) {
        let previousSummary: string | undefined;
        for (const span of readCorpusSpans(name, 24_000)) {
          const request = requestFor([], { ...splitAtLastTurn(span), previousSummary, targetTokens });
          previousSummary = summarizeExtractively(request, countText).body;
          expect(countText(previousSummary), name).toBeLessThanOrEqual(targetTokens);
          expect(headingsOf(previousSummary).slice(0, 6), name).toEqual(MAIN_HEADINGS);
          expect(previousSummary, name).toMatch(/^## Goal\n- /);
        }
      }
    },
  );
});
