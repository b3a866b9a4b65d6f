import { MISSING_RESULT_TEXT } from "@turnfold/core";
import type { Message } from "@turnfold/protocol";
import { plainUserMessage } from "../content/whole-message-edits.ts";
import { createRepair } from "../repair/create-repair.ts";
import type { LinkIds } from "../repair/repair-rules.ts";
import { type ChatMessage, legacyCallId } from "./messages.ts";
import { viewChatMessage } from "./view.ts";

export const repairChat = createRepair({
  view: viewChatMessage,
  uniqueCallIds: "reply",
  userMessage: plainUserMessage,
  missingResult: ({ id, name }) =>
    id === legacyCallId(name)
      ? { role: "function", name, content: MISSING_RESULT_TEXT }
      : { role: "tool", tool_call_id: id, content: MISSING_RESULT_TEXT },
  relink,
  tidy,
});

function relink(given: Message, ids: LinkIds): Message | null {
  const message = given as ChatMessage;
  if (message.role !== "assistant") return ids[0] === null ? null : { ...message, tool_call_id: ids[0] };
  return {
    ...message,
    tool_calls: message.tool_calls?.map((call, position) => ({ ...call, id: ids[position] })),
  };
}

/**
 * The API rejects empty `tool_calls` or `content` lists, and a message that has neither content nor a substitute
 * for it.
 */
function tidy(message: Message): Message {
  const { tool_calls: calls, content } = message;
  if (Array.isArray(calls) && calls.length === 0) {
    const { tool_calls: _empty, ...rest } = message;
    return tidy(rest);
  }
  const mayLackContent = message.role === "function" || calls || message.function_call || message.audio;
  const isRejected = Array.isArray(content)
    ? content.length === 0
    : content == null && !mayLackContent && !message.refusal;
  return isRejected ? { ...message, content: "" } : message;
}
