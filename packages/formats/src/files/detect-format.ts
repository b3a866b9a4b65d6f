import type { FormatName } from "@turnfold/protocol";
import { formatSigns } from "../content/format-signs.ts";
import { refusal } from "./refusal.ts";
import type { SavedMessage } from "./sources/source.ts";

/** Returns `undefined` if the messages are plain text, which reads the same in every provider's format. */
export function detectFormat(messages: readonly SavedMessage[]): FormatName | undefined {
  let first: { format: FormatName; place: string } | undefined;
  for (const { message, place } of messages) {
    for (const { format, field } of formatSigns(message)) {
      // A file with such messages has already been refused by name.
      if (format === "Vercel AI SDK") continue;
      first ??= { format, place };
      if (format === first.format) continue;
      const problem = `${field} is in the ${format} format, but ${first.place} is in the ${first.format} format`;
      throw refusal(place, `${problem}; convert the messages to one format and name it with --format`);
    }
  }
  return first?.format;
}
