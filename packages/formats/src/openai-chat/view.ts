import type { Message, MessageView, Part } from "@turnfold/protocol";
import { textParts } from "../content/blocks.ts";
import { parseArguments } from "../content/call-arguments.ts";
import { stableValue } from "../content/json.ts";
import { chatContent, type ChatMessage, type ChatToolCall, legacyCallId } from "./messages.ts";
import { reasoningParts } from "./reasoning.ts";

export function viewChatMessage(given: Message): MessageView {
  const message = given as ChatMessage;
  const view = viewWithoutName(message);
  // A function's name is its call's id.
  if (typeof message.name === "string" && message.name && message.role !== "function")
    view.name = message.name;
  return view;
}

function viewWithoutName(message: ChatMessage): MessageView {
  switch (message.role) {
    case "assistant":
      return { role: "assistant", parts: replyParts(message) };
    case "tool":
    case "function": {
      const callId = message.role === "tool" ? message.tool_call_id : legacyCallId(message.name);
      return {
        role: "tool",
        parts: [{ type: "toolResult", callId, content: chatContent.viewResult(message.content) }],
      };
    }
    default:
      return { role: message.role === "user" ? "user" : "system", parts: chatContent.view(message.content) };
  }
}

function replyParts(message: ChatMessage & { role: "assistant" }): Part[] {
  const { function_call: legacyCall } = message;
  const calls = legacyCall ? [{ id: legacyCallId(legacyCall.name), function: legacyCall }] : [];
  return [
    ...reasoningParts(message),
    ...chatContent.view(message.content),
    ...textParts(message.refusal),
    ...[...(message.tool_calls ?? []), ...calls].map(callPart),
  ];
}

function callPart({ id, ...call }: ChatToolCall): Part {
  if (call.function) {
    return { type: "toolCall", id, name: call.function.name, input: parseArguments(call.function.arguments) };
  }
  if (call.custom) return { type: "toolCall", id, name: call.custom.name, input: call.custom.input };
  return { type: "toolCall", id, name: call.type ?? "", input: stableValue(call) };
}
