import type { Message } from "@turnfold/protocol";

export interface ToolRound {
  id: string;
  input: object;
  result: string;
}

/** How a client of the proxy asks for a step. */
export interface ProxyClient {
  pathFor(sessionId: string): string;
  historyField: string;
  messagesOf(round: ToolRound): Message[];
}

const chat: ProxyClient = {
  pathFor: (id) => `/v1/sessions/${id}/chat/completions`,
  historyField: "messages",
  messagesOf: ({ id, input, result }) => [
    {
      role: "assistant",
      content: null,
      tool_calls: [{ id, type: "function", function: { name: "read", arguments: JSON.stringify(input) } }],
    },
    { role: "tool", tool_call_id: id, content: result },
  ],
};

export const PROXY_CLIENTS: Record<string, ProxyClient> = {
  "Chat Completions": chat,
  "Chat Completions, unnamed": { ...chat, pathFor: () => "/v1/chat/completions" },
  Responses: {
    pathFor: (id) => `/v1/sessions/${id}/responses`,
    historyField: "input",
    messagesOf: ({ id, input, result }) => [
      { type: "function_call", call_id: id, name: "read", arguments: JSON.stringify(input) },
      { type: "function_call_output", call_id: id, output: result },
    ],
  },
  Messages: {
    pathFor: (id) => `/v1/sessions/${id}/v1/messages`,
    historyField: "messages",
    messagesOf: ({ id, input, result }) => [
      { role: "assistant", content: [{ type: "tool_use", id, name: "read", input }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: result }] },
    ],
  },
};
