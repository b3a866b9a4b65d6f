import { readdirSync } from "node:fs";
import { convertToLlm, serializeConversation } from "@earendil-works/pi-coding-agent";
import { countView, isMessage } from "@turnfold/core";
import type { MessageEntry, SpanMessage } from "@turnfold/core";
import { countText, formatNamed, readConversationFile, toPiEntries } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import type { SummaryRequest } from "@turnfold/summarizer";
import { corpusPath, hasCorpus, readCorpus } from "./corpus.ts";

export interface CorpusMessage extends SpanMessage {
  piMessages: Message[];
}

export const corpusSessionNames: string[] = hasCorpus
  ? readdirSync(corpusPath("")).filter((name) => /\.jsonl?$/.test(name) && name !== "provider-errors.json")
  : [];

/** A session's messages, without its system prompt, in spans of about `spanTokens`. A short rest joins the last. */
export function readCorpusSpans(name: string, spanTokens = Infinity): CorpusMessage[][] {
  const spans: CorpusMessage[][] = [[]];
  let tokens = 0;
  for (const message of readMessages(name)) {
    if (tokens >= spanTokens && message.view.role !== "tool") {
      spans.push([]);
      tokens = 0;
    }
    spans.at(-1)?.push(message);
    tokens += countView(message.view, countText);
  }
  return tokens < spanTokens / 2 ? [...spans.slice(0, -2), spans.slice(-2).flat()] : spans;
}

function readMessages(name: string): CorpusMessage[] {
  const file = readConversationFile(readCorpus(name));
  const format = formatNamed(file.format);
  const timestamp = new Date(0).toISOString();
  const entries: MessageEntry[] =
    file.kind === "pi-session"
      ? file.entries.filter(isMessage)
      : file.messages.map((message, index) => ({
          type: "message",
          id: `e${index}`,
          parentId: null,
          timestamp,
          message,
        }));
  return entries
    .map((entry, index) => ({
      entryId: entry.id,
      position: index + 1,
      view: format.view(entry.message),
      piMessages: toPiEntries(entry, format)
        .filter(isMessage)
        .map(({ message }) => message),
    }))
    .filter(({ view }) => view.role !== "system");
}

/** The dearer case: the cut falls inside the span's last turn, which takes a second call. */
export function splitAtLastTurn(
  span: readonly SpanMessage[],
): Pick<SummaryRequest, "history" | "turnPrefix"> {
  const start = Math.max(
    0,
    span.findLastIndex(({ view }) => view.role === "user"),
  );
  return { history: span.slice(0, start), turnPrefix: span.slice(start) };
}

/** The tokens of the text that Pi gives its summarizer for this span, before Pi adds its prompts. */
export function countPiTranscript(span: readonly CorpusMessage[], count: (text: string) => number): number {
  const messages = span.flatMap(({ piMessages }) => piMessages) as unknown as Parameters<
    typeof convertToLlm
  >[0];
  return count(serializeConversation(convertToLlm(messages)));
}
