import type { FormatName, Message } from "@turnfold/protocol";

/** How one format writes the steps of a conversation. */
export interface Dialect {
  user(text: string): Message[];
  reply(text: string): Message[];
  calls(ids: string[], input?: object): Message[];
  results(ids: string[], text?: string): Message[];
}

const user = (content: string) => [{ role: "user", content }];
const reply = (text: string) => [{ role: "assistant", content: [{ type: "text", text }] }];

export const DIALECTS: Record<FormatName, Dialect> = {
  "openai-chat": {
    user,
    reply,
    calls: (ids, input = {}) => [
      {
        role: "assistant",
        content: null,
        tool_calls: ids.map((id) => ({
          id,
          type: "function",
          function: { name: "read", arguments: JSON.stringify(input) },
        })),
      },
    ],
    results: (ids, content = "done") => ids.map((id) => ({ role: "tool", tool_call_id: id, content })),
  },
  "openai-responses": {
    user,
    reply: (content) => [{ role: "assistant", content }],
    calls: (ids, input = {}) => [
      { type: "reasoning", summary: [], encrypted_content: "sealed" },
      ...ids.map((id) => ({
        type: "function_call",
        call_id: id,
        name: "read",
        arguments: JSON.stringify(input),
      })),
    ],
    results: (ids, output = "done") =>
      ids.map((id) => ({ type: "function_call_output", call_id: id, output })),
  },
  anthropic: {
    user,
    reply,
    calls: (ids, input = {}) => [
      { role: "assistant", content: ids.map((id) => ({ type: "tool_use", id, name: "read", input })) },
    ],
    results: (ids, content = "done") => [
      { role: "user", content: ids.map((id) => ({ type: "tool_result", tool_use_id: id, content })) },
    ],
  },
  pi: {
    user,
    reply,
    calls: (ids, input = {}) => [
      {
        role: "assistant",
        content: ids.map((id) => ({ type: "toolCall", id, name: "read", arguments: input })),
      },
    ],
    results: (ids, text = "done") =>
      ids.map((id) => ({
        role: "toolResult",
        toolCallId: id,
        toolName: "read",
        content: [{ type: "text", text }],
      })),
  },
  generic: {
    user: (text) => [{ role: "user", parts: [{ type: "text", text }] }],
    reply: (text) => [{ role: "assistant", parts: [{ type: "text", text }] }],
    calls: (ids, input = {}) => [
      { role: "assistant", parts: ids.map((id) => ({ type: "toolCall", id, name: "read", input })) },
    ],
    results: (ids, text = "done") => [
      {
        role: "tool",
        parts: ids.map((callId) => ({ type: "toolResult", callId, content: [{ type: "text", text }] })),
      },
    ],
  },
};
