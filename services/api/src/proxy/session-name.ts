import { type FormatName, parseOrRefuse, sessionIdSchema } from "@turnfold/protocol";
import type { FastifyRequest } from "fastify";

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

export function sessionNameIn({ params, headers }: FastifyRequest): SessionName | undefined {
  const inPath = (params as { id?: string }).id;
  if (inPath !== undefined) return { id: inPath, isClients: false };
  const given = headers[SESSION_HEADER];
  if (given) return { id: parseOrRefuse(sessionIdSchema, given, "X-Turnfold-Session"), isClients: false };
  const names = CLIENT_HEADERS.find(([conversation]) => headers[conversation]);
  if (!names) return undefined;
  const id = names.flatMap((name) => headers[name!] || []).join(":");
  return { id: parseOrRefuse(sessionIdSchema, id, names[0]), isClients: true };
}

/** Where a client's conversation goes on after the user has switched to a model with another API. */
export const idForFormat = (id: string, format: FormatName): string => `${id.slice(0, 180)}:${format}`;

/** A header holds only printable ASCII. */
export const headerValueOf = (id: string): string => id.replace(/[^ -~]+/gu, encodeURIComponent);
