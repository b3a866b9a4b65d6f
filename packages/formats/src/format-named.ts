import type { Format } from "@turnfold/core";
import type { FormatName } from "@turnfold/protocol";
import { anthropicFormat } from "./anthropic/format.ts";
import { genericFormat } from "./generic/format.ts";
import { openAiChatFormat } from "./openai-chat/format.ts";
import { openAiResponsesFormat } from "./openai-responses/format.ts";
import { piFormat } from "./pi/format.ts";

const FORMATS: Record<FormatName, Format> = {
  pi: piFormat,
  "openai-chat": openAiChatFormat,
  "openai-responses": openAiResponsesFormat,
  anthropic: anthropicFormat,
  generic: genericFormat,
};

export function formatNamed(name: FormatName): Format {
  return FORMATS[name];
}
