import { type Format, isCompaction, isContextEdit, isMessage } from "@turnfold/core";
import type { Entry, Message } from "@turnfold/protocol";
import { isObject } from "@turnfold/protocol/json";
import { foldSystem } from "./fold-system.ts";
import { toPiMessages } from "./to-pi-messages.ts";

/** Converts a stored entry to the lines of a Pi session file. */
export function toPiEntries(entry: Entry, format: Format): Entry[] {
  if (format.name === "pi") {
    // A revision holds the whole message, and Pi reads only the content.
    const revised = isContextEdit(entry) ? entry.replacement?.message : undefined;
    return [
      isObject(revised) ? { ...entry, replacement: { content: revised.content ?? revised.output } } : entry,
    ];
  }
  const timestamp = Date.parse(entry.timestamp);
  const convert = (message: Message): Message[] => toPiMessages(format.view(message), format.name, timestamp);
  if (isMessage(entry)) {
    const messages = convert(entry.message);
    return chain(
      entry,
      messages.map((message) => ({ message })),
    );
  }
  if (isCompaction(entry) && entry.systemMessages) {
    const { systemMessages, ...rest } = entry;
    if (systemMessages.length === 0) return [rest];
    return [{ ...rest, systemMessage: foldSystem(systemMessages.flatMap(convert), timestamp) }];
  }
  if (isContextEdit(entry) && isObject(entry.replacement?.message)) {
    const edits = convert(entry.replacement.message).map(({ content }, position, all) => ({
      targetId: pieceId(entry.targetId, position, all.length),
      replacement: { content },
    }));
    return chain(entry, edits);
  }
  return [entry];
}

/** The last piece keeps the id, so that the entry's children still follow all of it. */
function pieceId(id: string, position: number, pieces: number): string {
  return position === pieces - 1 ? id : `${id}~${position + 1}`;
}

function chain(entry: Entry, pieces: Array<Record<string, unknown>>): Entry[] {
  return pieces.map((fields, position) => ({
    ...entry,
    ...fields,
    id: pieceId(entry.id, position, pieces.length),
    parentId: position === 0 ? entry.parentId : pieceId(entry.id, position - 1, pieces.length),
  }));
}
