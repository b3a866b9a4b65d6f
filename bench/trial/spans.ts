import { readFileSync } from "node:fs";
import { isMessage } from "@turnfold/core";
import { formatNamed, readConversationFile } from "@turnfold/formats";
import type { FormatName, Message } from "@turnfold/protocol";
import { readCorpus } from "@turnfold/test/corpus";

export interface Question {
  id: string;
  question: string;
  answer: string;
  /** The indexes of the messages that hold the answer. */
  evidence: number[];
  half: "seen" | "unseen";
  chainOnly?: boolean;
  stillHolds?: boolean;
}

export interface Span {
  name: string;
  format: FormatName;
  messages: Message[];
  /** Where each summary in turn is cut. */
  ends: number[];
  questions: Question[];
}

interface StoredSpan {
  file: string;
  end: number;
  laterEnds?: number[];
  questions: Question[];
}

/** Five spans that are summarized once, and a chain of five summaries that is asked about its first span. */
export function readSpans(): Span[] {
  const stored = readFileSync(new URL("model-labelled-questions.json", import.meta.url), "utf8");
  return (JSON.parse(stored) as { spans: StoredSpan[] }).spans.flatMap(
    ({ file, end, laterEnds, questions: all }) => {
      const read = readConversationFile(readCorpus(file));
      const recorded =
        read.kind === "pi-session"
          ? read.entries.filter(isMessage).map(({ message }) => message)
          : read.messages;
      // The system prompt stays in every context, so no summary is asked about it.
      const firstTurn = recorded.findIndex(
        (message) => formatNamed(read.format).view(message).role !== "system",
      );
      const questions = all.filter(({ evidence }) => evidence.some((index) => index >= firstTurn));
      const session = { format: read.format, messages: recorded };
      const once = {
        ...session,
        name: file.split(".")[0]!,
        ends: [end],
        questions: questions.filter(({ chainOnly }) => !chainOnly),
      };
      const holding = questions.filter(({ stillHolds }) => stillHolds);
      return laterEnds
        ? [once, { ...session, name: "chain", ends: [end, ...laterEnds], questions: holding }]
        : [once];
    },
  );
}
