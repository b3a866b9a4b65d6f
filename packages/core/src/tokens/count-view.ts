import type { FilePart, Message, MessageView, Part } from "@turnfold/protocol";
import type { Format } from "../format.ts";

export type CountText = (text: string) => number;

const MESSAGE_FRAME_TOKENS = 4;
const CALL_FRAME_TOKENS = 6;
/** Providers scale images down, and charge between about 250 and 1,600 tokens for one. */
export const IMAGE_TOKENS = 1500;
/** A binary file cannot be read here. A page of PDF is some 50 KB, and costs about as much as an image. */
const ENCODED_CHARACTERS_PER_FILE_TOKEN = 40;
/** Encrypted reasoning is base64 of the text, inside an envelope of roughly fixed size. */
const ENCRYPTED_ENVELOPE_CHARACTERS = 900;
const ENCRYPTED_CHARACTERS_PER_TOKEN = 6;

export function countView(view: MessageView, countText: CountText): number {
  return view.unsent
    ? 0
    : MESSAGE_FRAME_TOKENS + (view.name ? countText(view.name) : 0) + countParts(view.parts, countText);
}

function countParts(parts: readonly Part[], countText: CountText): number {
  let tokens = 0;
  for (const part of parts) tokens += countPart(part, countText);
  return tokens;
}

function countPart(part: Part, countText: CountText): number {
  switch (part.type) {
    case "text":
      return countText(part.text);
    case "reasoning":
      return Math.max(countText(part.text), countEncrypted(part.encrypted ?? ""));
    case "toolCall":
      return CALL_FRAME_TOKENS + countText(part.name) + countText(asText(part.input));
    case "toolResult":
      return CALL_FRAME_TOKENS + countParts(part.content, countText);
    case "image":
      return IMAGE_TOKENS;
    case "file":
      return countFile(part, countText);
    case "other":
      return countText(asText(part.value));
  }
}

function countEncrypted(encrypted: string): number {
  return Math.ceil((encrypted.length - ENCRYPTED_ENVELOPE_CHARACTERS) / ENCRYPTED_CHARACTERS_PER_TOKEN);
}

function countFile(file: FilePart, countText: CountText): number {
  if (file.text !== undefined) return countText(file.text);
  return Math.max(IMAGE_TOKENS, Math.ceil((file.source?.length ?? 0) / ENCODED_CHARACTERS_PER_FILE_TOKEN));
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

export function countMessages(messages: readonly Message[], format: Format, countText: CountText): number {
  return messages.reduce((sum, message) => sum + countView(format.view(message), countText), 0);
}
