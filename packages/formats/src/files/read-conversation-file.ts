import type { Format } from "@turnfold/core";
import type { FormatName, Message } from "@turnfold/protocol";
import { withoutPauses } from "@turnfold/slices";
import { formatNamed } from "../format-named.ts";
import type { PiSession } from "../pi/session-reader.ts";
import { FileReader, validateItem } from "./file-reader.ts";
import type { SavedFile } from "./read-messages-file.ts";
import { isSavedMessage, type SavedItem } from "./sources/source.ts";

export interface PiSessionFile extends PiSession {
  kind: "pi-session";
  format: "pi";
}

export interface MessagesFile extends Omit<SavedFile, "toValues"> {
  kind: "messages";
  /** What the model would be sent next: `history`, from its last compaction on. */
  messages: Message[];
  /** Writes a context as a file with this one's layout and indentation. */
  write(context: readonly Message[]): string;
}

export type ConversationFile = PiSessionFile | MessagesFile;

/**
 * Reads a saved conversation of any kind that is accepted. Without `formatName`, the format is told from the
 * messages. Throws `invalid_request`, naming the line or the field.
 */
export function readConversationFile(text: string, formatName?: FormatName): ConversationFile {
  const reader = new FileReader({ formatName, wholeCharacters: Infinity });
  for (const line of text.split("\n")) withoutPauses(reader.addLine(line));
  const saved = withoutPauses(reader.finish());
  if ("entries" in saved) return { kind: "pi-session", format: "pi", ...saved };

  const format = formatNamed(saved.format);
  for (const item of saved.history) validateItem(item, format);
  const indent = /^\s*[[{]\r?\n([ \t]+)/.exec(text)?.[1];
  const print = (value: unknown): string => `${JSON.stringify(value, undefined, indent)}\n`;
  return {
    ...saved,
    kind: "messages",
    messages: currentMessages(saved.history, format),
    write: (context) => saved.toValues(context).map(print).join(""),
  };
}

/** Another program's summary takes the form of ours, so that the next summary revises it. */
function currentMessages(history: readonly SavedItem[], format: Format): Message[] {
  const start = history.findLastIndex((item) => !isSavedMessage(item));
  return history.slice(Math.max(0, start)).flatMap((item) => {
    if (isSavedMessage(item)) return [item.message];
    const { summary: text, restated, at: timestamp = 0 } = item;
    const summary = format.summaryMessage({ kind: "compaction", text, timestamp, firstKeptEntryId: "m1" });
    return [summary, ...restated.map(({ message }) => message)];
  });
}
