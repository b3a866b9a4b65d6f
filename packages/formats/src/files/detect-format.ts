import type { FormatName, Message } from "@turnfold/protocol";
import { formatSigns } from "../content/format-signs.ts";
import { refusal } from "./json-lines.ts";

export interface PlacedMessage {
  message: Message;
  /** Where it is in the file: a line or an index. */
  place: string;
}

/** Returns `undefined` if the messages are plain text, which reads the same in every provider's format. */
export function detectFormat(messages: readonly PlacedMessage[]): FormatName | undefined {
  let first: { format: FormatName; place: string } | undefined;
  for (const { message, place } of messages) {
    for (const { format, field } of formatSigns(message)) {
      if (format === "Vercel AI SDK") {
        throw refusal(
          place,
          `${field} is in the ${format}'s format; convert the messages to one that --format names`,
        );
      }
      first ??= { format, place };
      if (format === first.format) continue;
      const problem = `${field} is in the ${format} format, but ${first.place} is in the ${first.format} format`;
      throw refusal(place, `${problem}; convert the messages to one format and name it with --format`);
    }
  }
  return first?.format;
}
