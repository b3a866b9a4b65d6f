import type { IncomingHttpHeaders } from "node:http";
import { parseOrRefuse, sessionIdSchema } from "@turnfold/protocol";

export const SESSION_HEADER = "x-turnfold-session";

/** Where each client names its conversation, and the sub-agent within it. */
const CLIENT_HEADERS: Array<[conversation: string, subAgent?: string]> = [
  ["x-claude-code-session-id", "x-claude-code-agent-id"],
  // Codex. Its session id may be shared by several threads, so it comes last.
  ["thread-id", "x-openai-subagent"],
  ["thread_id", "x-openai-subagent"],
  // OpenCode, whose sub-agents have ids of their own.
  ["x-opencode-session-id"],
  ["x-opencode-session"],
  ["x-session-affinity"],
  ["x-session-id"],
  ["session-id", "x-openai-subagent"],
  ["session_id", "x-openai-subagent"],
];

export interface SessionName {
  id: string;
  /** The client made it up, and nobody can tell it to use another. */
  isClients: boolean;
}

export function sessionNameOf(
  inPath: string | undefined,
  headers: IncomingHttpHeaders,
): SessionName | undefined {
  if (inPath !== undefined) return { id: inPath, isClients: false };
  const given = headers[SESSION_HEADER];
  if (given) return { id: parseOrRefuse(sessionIdSchema, given, "X-Turnfold-Session"), isClients: false };
  const names = CLIENT_HEADERS.find(([conversation]) => headers[conversation]);
  if (!names) return undefined;
  const id = names.flatMap((name) => headers[name!] || []).join(":");
  return { id: parseOrRefuse(sessionIdSchema, id, names[0]), isClients: true };
}

/** A header holds only printable ASCII. */
export const headerValueOf = (id: string): string => id.replace(/[^ -~]+/gu, encodeURIComponent);
