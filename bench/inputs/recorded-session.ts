import { readdirSync } from "node:fs";
import { isMessage } from "@turnfold/core";
import { formatNamed, readConversationFile } from "@turnfold/formats";
import type { FormatName, Message, MessageView } from "@turnfold/protocol";
import { corpusPath, readCorpus } from "@turnfold/test/corpus";

export interface RecordedSession {
  format: FormatName;
  messages: Message[];
  views: MessageView[];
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
  };
}
