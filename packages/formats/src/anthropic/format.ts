import type { Format } from "@turnfold/core";
import type { Content } from "../content/blocks.ts";
import { messageValidator } from "../content/format-signs.ts";
import { plainUserMessage, wholeMessageEdits } from "../content/whole-message-edits.ts";
import { withoutBlocks } from "../content/without-blocks.ts";
import { anthropicContent, anthropicMessageSchema } from "./messages.ts";
import { repairAnthropic } from "./repair.ts";
import { viewAnthropicMessage } from "./view.ts";

export const anthropicFormat: Format = {
  name: "anthropic",
  validate: messageValidator("anthropic", () => anthropicMessageSchema),
  view: viewAnthropicMessage,
  repair: repairAnthropic,
  withoutSignedReasoning: (message) =>
    withoutBlocks(message, "content", ({ type }) => type === "thinking" || type === "redacted_thinking"),
  ...wholeMessageEdits(plainUserMessage, (message, how) => ({
    ...message,
    content: anthropicContent.shorten(message.content as Content, how),
  })),
};
