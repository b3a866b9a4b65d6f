import type { Format, Shortening } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { shortenArguments } from "../content/call-arguments.ts";
import { messageValidator } from "../content/format-signs.ts";
import { plainUserMessage, wholeMessageEdits } from "../content/whole-message-edits.ts";
import { chatContent, type ChatMessage, chatSchemaFor, type ChatToolCall } from "./messages.ts";
import { repairChat } from "./repair.ts";
import { viewChatMessage } from "./view.ts";

export const openAiChatFormat: Format = {
  name: "openai-chat",
  validate: messageValidator("openai-chat", chatSchemaFor),
  view: viewChatMessage,
  repair: repairChat,
  ...wholeMessageEdits(plainUserMessage, shortenMessage),
};

function shortenMessage(given: Message, how: Shortening): Message {
  const message = { ...given } as ChatMessage;
  if (message.content) message.content = chatContent.shorten(message.content, how);
  if (message.role !== "assistant") return message;
  if (typeof message.reasoning_content === "string")
    message.reasoning_content = how.clip(message.reasoning_content);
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
