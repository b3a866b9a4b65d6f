import type { SpanMessage } from "@turnfold/core";
import type { MessageView } from "@turnfold/protocol";

// Builders for this package's tests.

export const says = (role: MessageView["role"], text: string): MessageView => ({
  role,
  parts: [{ type: "text", text }],
});

export function calls(name: string, input: unknown, id = "call"): MessageView {
  return { role: "assistant", parts: [{ type: "toolCall", id, name, input }] };
}

export function answers(text: string, isError?: boolean, callId = "call"): MessageView {
  const flag = isError === undefined ? {} : { isError };
  return {
    role: "tool",
    parts: [{ type: "toolResult", callId, content: [{ type: "text", text }], ...flag }],
  };
}

/** Entry ids are `e0`, `e1` and so on, or start with the prefix given. */
export function spanOf(views: readonly MessageView[], prefix = "e"): SpanMessage[] {
  return views.map((view, index) => ({ entryId: `${prefix}${index}`, position: index + 1, view }));
}
