import { readdirSync } from "node:fs";
import { readConversationFile } from "@turnfold/formats";
import type { Entry, Message } from "@turnfold/protocol";
import { corpusPath, readCorpus } from "@turnfold/test/corpus";

/** The corpus's Pi sessions, which alone have timestamps and usage, by file name. */
export function readPiCorpus(): Map<string, Entry[]> {
  const sessions = new Map<string, Entry[]>();
  for (const name of readdirSync(corpusPath("")).filter((each) => each.endsWith(".jsonl"))) {
    const file = readConversationFile(readCorpus(name));
    if (file.kind === "pi-session") sessions.set(name, file.entries);
  }
  return sessions;
}

export const withoutUsage = ({ usage: _usage, ...message }: Message): Message => message;
