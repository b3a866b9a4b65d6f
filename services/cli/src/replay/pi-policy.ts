import { countText } from "@turnfold/formats";
import type { MessageView } from "@turnfold/protocol";
import { tokensIn } from "./bill.ts";
import { filler } from "./filler.ts";
import { type Measured, measurePrompt } from "./measure-messages.ts";
import { findPiCut, PI, piFiles, piTranscript } from "./pi-rules.ts";
import type { Policy, PolicySetup } from "./policy.ts";
import type { RecordedMessage } from "./recording.ts";

/** Pi sets no length. Two that it saved in a real session have 951 and 1,089 tokens; a split turn's is a guess. */
export const PI_SUMMARY_TOKENS = { history: 1000, splitTurn: 350 };
const PROMPT_TOKENS = { history: 300, splitTurn: 180 };

/** Summarizes all but the newest messages when the context passes the window less the reserve. */
export function piPolicy({ recording, contextWindow, measure, paySummarizer }: PolicySetup): Policy {
  const prompt = [measurePrompt(recording)];
  const files = new Set<string>();
  let kept: RecordedMessage[] = [];
  let summary: { text: string; measured: Measured } | undefined;
  let compactions = 0;

  const context = (): Measured[] => [
    ...prompt,
    ...(summary ? [summary.measured] : []),
    ...kept.map(({ message }) => measure(message)),
  ];

  function summarize(kind: "history" | "splitTurn", span: MessageView[], previous = ""): string {
    if (span.every(({ role }) => role === "system")) return previous;
    paySummarizer(PROMPT_TOKENS[kind] + countText(previous + piTranscript(span)), PI_SUMMARY_TOKENS[kind]);
    return filler(PI_SUMMARY_TOKENS[kind], compactions);
  }

  function compact(timestamp: number): void {
    const views = kept.map(({ view }) => view);
    const { firstKept, turnStart } = findPiCut(views);
    const span = kept.slice(0, firstKept);
    const systemMessages = span.filter(({ view }) => view.role === "system");
    if (systemMessages.length === span.length) return;
    compactions++;
    for (const file of piFiles(views.slice(0, firstKept))) files.add(file);
    const text = [
      summarize("history", views.slice(0, turnStart), summary?.text),
      summarize("splitTurn", views.slice(turnStart, firstKept)),
      ...files,
    ].join("\n");
    summary = {
      text,
      measured: measure(recording.format.summaryMessage({ kind: "compaction", text, timestamp })),
    };
    prompt.push(...systemMessages.map(({ message }) => measure(message)));
    kept = kept.slice(firstKept);
  }

  return {
    contextFor({ input, at }) {
      kept = kept.concat(input);
      if (tokensIn(context()) > contextWindow - PI.reserveTokens) compact(at);
      return context();
    },
    addReply: ({ reply }) => void kept.push(...reply),
    counts: () => ({ compactions, folds: 0, waits: compactions }),
  };
}
