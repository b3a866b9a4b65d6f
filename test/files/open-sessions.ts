import { type ConversationFile, readConversationFile } from "@turnfold/formats";
import { onTestFinished } from "vitest";
import { printFile, storeFile } from "../../services/cli/src/compact/file-session.ts";
import { DEFAULT_TENANT } from "@turnfold/engine";
import type { SessionService } from "@turnfold/protocol";
import { openMemoryEngine } from "../../services/cli/src/open-memory-engine.ts";

export async function openSessions(): Promise<SessionService> {
  const stack = new AsyncDisposableStack();
  onTestFinished(() => stack.disposeAsync());
  return (await openMemoryEngine({}, stack)).sessions(DEFAULT_TENANT);
}

export const readMessagesFile = (text: string) =>
  readConversationFile(text) as Extract<ConversationFile, { kind: "messages" }>;

/** What `turnfold compact --out` writes, parsed, without starting a process. */
export async function compacted(text: string, keepRecentTokens: number, contextWindow?: number) {
  const sessions = await openSessions();
  const file = readConversationFile(text);
  const settings = { compaction: { enabled: false, keepRecentTokens } };
  await storeFile(sessions, "s", file, { contextWindow, settings });
  await sessions.compact("s");
  return JSON.parse((await printFile(sessions, "s", file)) as string);
}
