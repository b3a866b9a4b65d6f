import { clipText, type Format, type Shortening } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";

export function repaired(format: Format, messages: readonly Message[]): Message[] {
  const standIns = new Map(format.repair(messages).map((repair) => [repair.index, repair.messages]));
  return messages.flatMap((message, index) => standIns.get(index) ?? [message]);
}

const clipTo40: Shortening["clip"] = (text) => clipText(text, 40, () => "[…]");

export function shortened(format: Format, message: Message, attachmentNote?: string): Message {
  return format.applyEdit(message, format.shorten(message, { clip: clipTo40, attachmentNote }));
}

export const jsonLines = (records: readonly unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");
