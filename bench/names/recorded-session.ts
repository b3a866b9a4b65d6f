import { readdirSync } from "node:fs";
import { isCompaction, isMessage } from "@turnfold/core";
import { formatNamed, readConversationFile } from "@turnfold/formats";
import type { FormatName, Message, MessageView } from "@turnfold/protocol";
import { corpusPath, readCorpus } from "@turnfold/test/corpus";
import type { Cut } from "./needed-names.ts";

export interface Compaction extends Cut {
  summary: string;
}

export interface RecordedSession {
  format: FormatName;
  messages: Message[];
  views: MessageView[];
  /** The compactions that the recorded agent made itself. */
  compactions: Compaction[];
}

/** Every session of the corpus, by file name. */
export function readRecordedSessions(): Map<string, RecordedSession> {
  const names = readdirSync(corpusPath("")).filter((name) => /(?<!errors)\.jsonl?$/.test(name));
  return new Map(names.map((name) => [name, readRecordedSession(name)]));
}

function readRecordedSession(name: string): RecordedSession {
  const file = readConversationFile(readCorpus(name));
  const entries = file.kind === "pi-session" ? file.entries : [];
  const recorded =
    file.kind === "pi-session" ? entries.filter(isMessage).map(({ message }) => message) : file.messages;
  // Recorded usage describes the recorded agent's context, not the replayed one.
  const messages = recorded.map(({ usage: _usage, ...message }) => message);
  const messagesBefore = (entryId: string): number =>
    entries
      .slice(
        0,
        entries.findIndex(({ id }) => id === entryId),
      )
      .filter(isMessage).length;
  return {
    format: file.format,
    messages,
    views: messages.map((message) => formatNamed(file.format).view(message)),
    compactions: entries.filter(isCompaction).map(({ id, firstKeptEntryId, summary }) => {
      return { summary, firstKept: messagesBefore(firstKeptEntryId), next: messagesBefore(id) };
    }),
  };
}
