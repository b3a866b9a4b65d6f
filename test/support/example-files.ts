import type { Entry, Message } from "@turnfold/protocol";
import { exampleSession } from "../../services/cli/src/demo/example-session.ts";

export { exampleSession };

interface ChatMessage {
  role: string;
  content: string | null;
  tool_call_id?: string;
  tool_calls?: Array<{ id: string; function: { name: string; arguments: string } }>;
}

function toPiMessage({ role, content, tool_call_id, tool_calls = [] }: ChatMessage): Message {
  const text = content === null ? [] : [{ type: "text", text: content }];
  if (role === "tool") {
    return { role: "toolResult", toolCallId: tool_call_id, toolName: "tool", content: text, isError: false };
  }
  if (role !== "assistant") return { role, content };
  const calls = tool_calls.map(({ id, function: { name, arguments: json } }) => ({
    type: "toolCall",
    id,
    name,
    arguments: JSON.parse(json),
  }));
  return { role, content: [...text, ...calls], stopReason: calls.length > 0 ? "toolUse" : "stop" };
}

export const toJsonLines = (records: readonly unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const fromJsonLines = (text: string): Entry[] =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The demo's session as a Pi file, with an abandoned branch and an entry of a type that nobody knows. */
export function examplePiFile(): string {
  const start = Date.UTC(2026, 0, 1);
  const timestamp = new Date(start).toISOString();
  const entries: Entry[] = exampleSession().map((message, index) => ({
    type: "message",
    id: `m${index}`,
    parentId: index === 0 ? null : `m${index - 1}`,
    timestamp,
    message: { ...toPiMessage(message as unknown as ChatMessage), timestamp: start + index },
  }));
  const abandoned = { role: "user", content: "Start with the reports.", timestamp: start };
  entries.splice(
    5,
    0,
    { type: "message", id: "abandoned", parentId: "m4", timestamp, message: abandoned },
    { type: "bookmark", id: "unknown", parentId: "abandoned", timestamp, color: "blue" },
  );
  return toJsonLines([
    { type: "session", version: 3, id: "example", timestamp, cwd: "/billing" },
    ...entries,
  ]);
}
