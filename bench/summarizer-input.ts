import { proseOf } from "@turnfold/core";
import { classifyProviderError, countText } from "@turnfold/formats";
import { createModelSummarizer } from "@turnfold/summarizer";
import { hasCorpus } from "@turnfold/test/corpus";
import {
  corpusSessionNames,
  countPiTranscript,
  readCorpusSpans,
  splitAtLastTurn,
} from "@turnfold/test/corpus-spans";
import type { CorpusMessage } from "@turnfold/test/corpus-spans";
import { countTokens, startStandIn } from "@turnfold/test/stand-in";

/** About what a compaction summarizes at windows of 128k and 48k. */
const SPAN_TOKENS = [90_000, 24_000];
const SUMMARY_TOKENS = 1000;

export async function run(): Promise<void> {
  if (!hasCorpus) {
    console.log("Summarizer input: skipped, because TURNFOLD_CORPUS names no folder.");
    return;
  }
  console.log(
    [
      "Summarizer input, in o200k tokens. The summarizer's window is 128k.",
      "Turnfold: all that the stand-in received, prompts included. Each span's last turn is split.",
      "Pi: serializeConversation for the same spans, without prompts. Neither side has a previous summary.",
      "Prose: the user's and the assistant's own text, which is never cut, as a share of Pi's figure.",
    ].join("\n"),
  );
  for (const spanTokens of SPAN_TOKENS) {
    const rows: Record<string, object> = {};
    for (const name of corpusSessionNames) rows[name] = await measure(readCorpusSpans(name, spanTokens));
    console.log(
      `\nSpans of about ${spanTokens.toLocaleString("en")} tokens, or the whole session if it is shorter`,
    );
    console.table(rows);
  }
}

async function measure(spans: CorpusMessage[][]): Promise<object> {
  const standIn = await startStandIn({ summaryTokens: SUMMARY_TOKENS });
  const summarizer = createModelSummarizer({
    model: "stand-in",
    baseUrl: standIn.url,
    countText,
    classifyError: classifyProviderError,
  });
  try {
    for (const span of spans) {
      await summarizer.summarize({
        kind: "compaction",
        ...splitAtLastTurn(span),
        targetTokens: 2000,
        maxTokens: 6000,
      });
    }
  } finally {
    await standIn.close();
  }
  const turnfold = sum(standIn.requests.map(({ inputTokens }) => inputTokens));
  const pi = sum(spans.map((span) => countPiTranscript(span, countTokens)));
  const spoken = spans.flat().filter(({ view }) => view.role === "user" || view.role === "assistant");
  const prose = sum(spoken.map(({ view }) => countTokens(proseOf(view))));
  const shareOfPi = (tokens: number): number => Number((tokens / pi).toFixed(2));
  return {
    spans: spans.length,
    calls: standIn.requests.length,
    Turnfold: turnfold,
    Pi: pi,
    ratio: shareOfPi(turnfold),
    prose: shareOfPi(prose),
  };
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

if (import.meta.main) await run();
