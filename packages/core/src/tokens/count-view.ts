import type { Message, MessageView, Part } from "@turnfold/protocol";
import { readableJson } from "../entries/encoded-data.ts";
import type { Format } from "../format.ts";
import { boundCounting } from "./bound-counting.ts";

export type CountText = (text: string) => number;

const MESSAGE_FRAME_TOKENS = 4;
const CALL_FRAME_TOKENS = 6;
/** For an image or a binary file, until `modelSurcharge` has measured it for a model. */
export const IMAGE_TOKENS = 1500;
/** Encrypted text is base64 of the text, inside an envelope of roughly fixed size. */
const ENCRYPTED_ENVELOPE_CHARACTERS = 900;
const ENCRYPTED_CHARACTERS_PER_TOKEN = 6;

export function countView(view: MessageView, countText: CountText): number {
  return view.unsent
    ? 0
    : MESSAGE_FRAME_TOKENS +
        (view.name ? countText(view.name) : 0) +
        countParts(view.parts, boundCounting(countText));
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
      return part.text === undefined ? IMAGE_TOKENS : countText(part.text);
    case "other":
      return countOther(part.value, countText);
  }
}

function countEncrypted(encrypted: string): number {
  return Math.ceil((encrypted.length - ENCRYPTED_ENVELOPE_CHARACTERS) / ENCRYPTED_CHARACTERS_PER_TOKEN);
}

/** The provider decrypts what it encrypted, and the model reads that. Other encoded data is taken for an attachment. */
function countOther(value: unknown, countText: CountText): number {
  let encodedTokens = 0;
  const json = readableJson(value, (encoded, key) => {
    const tokens = Math.max(0, countEncrypted(encoded));
    encodedTokens += key.startsWith("encrypted") ? tokens : Math.min(tokens, IMAGE_TOKENS);
  });
  return countText(json) + encodedTokens;
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

export function countMessages(messages: readonly Message[], format: Format, countText: CountText): number {
  const bounded = boundCounting(countText);
  return messages.reduce((sum, message) => sum + countView(format.view(message), bounded), 0);
}
