import { readdirSync } from "node:fs";
import { isCompaction, isMessage } from "@turnfold/core";
import { formatNamed, readConversationFile } from "@turnfold/formats";
import type { Entry, FormatName, Message, MessageView } from "@turnfold/protocol";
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
  return {
    format: file.format,
    messages,
    views: messages.map((message) => formatNamed(file.format).view(message)),
    compactions: entries.filter(isCompaction).map(({ id, firstKeptEntryId, summary }) => {
      return {
        summary,
        firstKept: messagesBefore(entries, firstKeptEntryId),
        next: messagesBefore(entries, id),
      };
    }),
  };
}

export function messagesBefore(entries: readonly Entry[], entryId: string): number {
  const index = entries.findIndex(({ id }) => id === entryId);
  if (index < 0) throw new Error(`There is no entry ${entryId}`);
  return entries.slice(0, index).filter(isMessage).length;
}
