import type { Format } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import type { Content } from "../content/blocks.ts";
import { messageValidator } from "../content/format-signs.ts";
import { plainUserMessage, wholeMessageEdits } from "../content/whole-message-edits.ts";
import { anthropicContent, anthropicMessageSchema, blocksOf } from "./messages.ts";
import { repairAnthropic } from "./repair.ts";
import { viewAnthropicMessage } from "./view.ts";

export const anthropicFormat: Format = {
  name: "anthropic",
  validate: messageValidator("anthropic", () => anthropicMessageSchema),
  view: viewAnthropicMessage,
  repair: repairAnthropic,
  withoutSignedReasoning,
  ...wholeMessageEdits(plainUserMessage, (message, how) => ({
    ...message,
    content: anthropicContent.shorten(message.content as Content, how),
  })),
};

function withoutSignedReasoning(message: Message): Message | null {
  const blocks = blocksOf(message.content);
  const content = blocks.filter(({ type }) => type !== "thinking" && type !== "redacted_thinking");
  if (content.length === blocks.length) return message;
  return content.length > 0 ? { ...message, content } : null;
}
