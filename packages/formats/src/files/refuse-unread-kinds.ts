import { isObject, objectsIn } from "@turnfold/protocol/json";
import { type JsonObject } from "../content/json.ts";
import { unreadKind } from "./refusal.ts";

interface UnreadKind {
  name: string;
  /** Whether a record, or the object around the records, is a sign of it. */
  shows(record: JsonObject): boolean;
  /** Its records have a `role`, as ours do. Other signs are not looked for in those, where any field is allowed. */
  hasRoles?: true;
  wayOn?: string;
}

const hasUntyped = (list: unknown, keys: readonly string[]): boolean =>
  objectsIn(list).some((block) => block.type === undefined && keys.some((key) => key in block));

const UNREAD_KINDS: readonly UnreadKind[] = [
  {
    name: "an OpenCode session",
    shows: ({ info, parts, messages }) => isObject(info) && Array.isArray(parts ?? messages),
  },
  {
    name: "a Gemini CLI session",
    shows: ({ projectHash, type }) => projectHash !== undefined || type === "gemini",
  },
  {
    name: "a Pydantic AI history",
    shows: ({ parts }) => hasUntyped(parts, ["part_kind"]),
  },
  {
    name: "in Gemini's format",
    hasRoles: true,
    shows: ({ contents, parts }) =>
      Array.isArray(contents) || hasUntyped(parts, ["text", "functionCall", "function_call", "inlineData"]),
  },
  {
    name: "in Amazon Bedrock's Converse format",
    hasRoles: true,
    shows: ({ content }) => hasUntyped(content, ["text", "toolUse", "toolResult", "reasoningContent"]),
  },
  {
    name: "a list of the AI SDK's ModelMessages",
    hasRoles: true,
    shows: ({ content }) =>
      objectsIn(content).some(({ type }) => type === "tool-call" || type === "tool-result"),
    wayOn: "Save the UIMessages that they were made from",
  },
  {
    name: "a Mastra thread",
    hasRoles: true,
    shows: ({ content }) => isObject(content) && Array.isArray(content.parts),
  },
  { name: "a ChatGPT export", shows: ({ mapping }) => isObject(mapping) },
  { name: "a Claude app export", shows: ({ chat_messages: messages }) => Array.isArray(messages) },
  {
    name: "in the ShareGPT format",
    shows: ({ conversations, from, value }) => Array.isArray(conversations) || Boolean(from && value),
  },
  {
    name: "Cline's ui_messages.json",
    shows: ({ type, ts }) => ts !== undefined && (type === "say" || type === "ask"),
    wayOn: "Use api_conversation_history.json from the same folder",
  },
  {
    name: "Claude Code's streamed output",
    shows: (record) => "session_id" in record && ("parent_tool_use_id" in record || "subtype" in record),
    wayOn: "Use the session's transcript, under ~/.claude/projects",
  },
  {
    name: "Codex's streamed output",
    shows: ({ type }) => type === "thread.started",
    wayOn: "Use the session's rollout, under ~/.codex/sessions",
  },
];

/** Throws if the values are from a program that is known and not read, so that the error can name it. */
export function refuseUnreadKinds(values: readonly unknown[]): void {
  const records = objectsIn(values);
  const kind = UNREAD_KINDS.find((each) =>
    records.some((record) => (each.hasRoles || record.role === undefined) && each.shows(record)),
  );
  if (kind) throw unreadKind(`seems to be ${kind.name}`, kind.wayOn);
}
