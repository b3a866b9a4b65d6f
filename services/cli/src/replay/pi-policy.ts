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

  /** A split turn takes a second request. Both are one call here, as all of Turnfold's for one summary are. */
  function summarize(spans: Record<keyof typeof PI_SUMMARY_TOKENS, MessageView[]>): string[] {
    const kinds = (["history", "splitTurn"] as const).filter((kind) =>
      spans[kind].some(({ role }) => role !== "system"),
    );
    const previous = summary?.text ?? "";
    const revises = kinds.includes("history");
    const sum = (tokensOf: (kind: (typeof kinds)[number]) => number): number =>
      kinds.reduce((total, kind) => total + tokensOf(kind), 0);
    paySummarizer(
      sum((kind) => PROMPT_TOKENS[kind] + countText(piTranscript(spans[kind]))) +
        (revises ? countText(previous) : 0),
      sum((kind) => PI_SUMMARY_TOKENS[kind]),
    );
    return [revises ? "" : previous, ...kinds.map((kind) => filler(PI_SUMMARY_TOKENS[kind], compactions))];
  }

  function compact(timestamp: number): void {
    const views = kept.map(({ view }) => view);
    const { firstKept, turnStart } = findPiCut(views);
    const span = kept.slice(0, firstKept);
    const systemMessages = span.filter(({ view }) => view.role === "system");
    if (systemMessages.length === span.length) return;
    compactions++;
    for (const file of piFiles(views.slice(0, firstKept))) files.add(file);
    const spans = { history: views.slice(0, turnStart), splitTurn: views.slice(turnStart, firstKept) };
    const text = [...summarize(spans), ...files].join("\n");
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
