import { type Format, perObject } from "@turnfold/core";
import type { FormatName, Message, MessageView } from "@turnfold/protocol";
import { anthropicFormat } from "./anthropic/format.ts";

import { genericFormat } from "./generic/format.ts";
import { openAiChatFormat } from "./openai-chat/format.ts";
import { openAiResponsesFormat } from "./openai-responses/format.ts";
import { piFormat } from "./pi/format.ts";

/** A message is viewed many times in a decision, and never changes. */
function rememberingViews(format: Format): Format {
  const viewOf = perObject<Message, MessageView>();
  return { ...format, view: (message) => viewOf(message, () => format.view(message)) };
}

const FORMATS: Record<FormatName, Format> = {
  pi: rememberingViews(piFormat),
  "openai-chat": rememberingViews(openAiChatFormat),
  "openai-responses": rememberingViews(openAiResponsesFormat),
  anthropic: rememberingViews(anthropicFormat),
  generic: rememberingViews(genericFormat),
};

export function formatNamed(name: FormatName): Format {
  return FORMATS[name];
}
