import type { Message } from "@turnfold/protocol";
import type { Thread } from "../decide/thread.ts";
import { attachmentNoteFor, describeEdit, type Shortened } from "./shorten.ts";

export const bytesOf = (message: Message): number => new TextEncoder().encode(JSON.stringify(message)).length;

/** What an edit must save to be worth a broken cache. An attachment that is given by its URL saves nothing. */
const LEAST_SAVED_BYTES = 1000;

export interface Shedding {
  edit: Shortened;
  savedBytes: number;
  /** No reply has followed the message, so the model has yet to see it. */
  isUnseen: boolean;
}

/** For each message that has attachments, oldest first: the edit that takes them out. */
export function planShedding(thread: Thread): Shedding[] {
  const { branch, format } = thread;
  const lastReply = branch.messages.findLastIndex(({ role }) => role === "assistant");
  return branch.messages.flatMap((stored, index) => {
    if (stored.role === "system" || format.holdsCompaction?.(stored.message)) return [];
    const attachmentNote = attachmentNoteFor(stored);
    const replacement = format.shorten(stored.message, { clip: (text) => text, attachmentNote });
    const shed = format.applyEdit(stored.message, replacement);
    const savedBytes = bytesOf(stored.message) - bytesOf(shed);
    if (savedBytes < LEAST_SAVED_BYTES) return [];
    return { edit: describeEdit(stored, replacement, thread), savedBytes, isUnseen: index > lastReply };
  });
}
