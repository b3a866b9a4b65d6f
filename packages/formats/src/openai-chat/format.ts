import { BRIDGE_TEXT, type Format, type Shortening } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { withoutSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import { shortenArguments } from "../content/call-arguments.ts";
import { messageValidator } from "../content/format-signs.ts";
import { plainUserMessage, wholeMessageEdits } from "../content/whole-message-edits.ts";
import { modelRules } from "../providers/model-rules.ts";
import { chatContent, type ChatMessage, chatSchemaFor, type ChatToolCall } from "./messages.ts";
import { shortenReasoning } from "./reasoning.ts";
import { repairChat } from "./repair.ts";
import { viewChatMessage } from "./view.ts";

export const openAiChatFormat: Format = {
  name: "openai-chat",
  validate: messageValidator("openai-chat", chatSchemaFor),
  view: viewChatMessage,
  repair: repairChat,
  rulesFor: modelRules("other"),
  bridge: { role: "assistant", content: BRIDGE_TEXT },
  withoutSignedReasoning: (message) => withoutSignedReasoning("openai-chat", message),
  ...wholeMessageEdits(plainUserMessage, shortenMessage),
};

function shortenMessage(given: Message, how: Shortening): Message {
  const message = { ...given } as ChatMessage;
  if (message.content) message.content = chatContent.shorten(message.content, how);
  if (message.role !== "assistant") return message;
  Object.assign(message, shortenReasoning(message, how));
  if (message.tool_calls) message.tool_calls = message.tool_calls.map((call) => shortenCall(call, how));
  if (message.function_call) message.function_call = shortenFunction(message.function_call, how);
  return message;
}

function shortenCall(call: ChatToolCall, how: Shortening): ChatToolCall {
  if (call.function) return { ...call, function: shortenFunction(call.function, how) };
  return call.custom ? { ...call, custom: { ...call.custom, input: how.clip(call.custom.input) } } : call;
}

function shortenFunction<Called extends { arguments?: unknown }>(called: Called, how: Shortening): Called {
  return { ...called, arguments: shortenArguments(called.arguments, how) };
}
