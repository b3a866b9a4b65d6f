import { type ConversationFile, readConversationFile } from "@turnfold/formats";
import { onTestFinished } from "vitest";
import { storeFile } from "../../services/cli/src/compact/file-session.ts";
import { DEFAULT_TENANT } from "@turnfold/engine";
import type { SessionService } from "@turnfold/protocol";
import { openMemoryEngine } from "../../services/cli/src/open-memory-engine.ts";

function openEngine() {
  const stack = new AsyncDisposableStack();
  onTestFinished(() => stack.disposeAsync());
  return openMemoryEngine({}, stack);
}

export const openSessions = async (): Promise<SessionService> =>
  (await openEngine()).sessions(DEFAULT_TENANT);

export const readMessagesFile = (text: string) =>
  readConversationFile(text) as Extract<ConversationFile, { kind: "messages" }>;

/** What `turnfold compact --out` writes, parsed, without starting a process. */
export async function compacted(text: string, keepRecentTokens: number, contextWindow?: number) {
  const engine = await openEngine();
  const file = readConversationFile(text);
  const settings = { compaction: { enabled: false, keepRecentTokens } };
  const print = await storeFile(engine, "s", file, { contextWindow, settings });
  await engine.sessions(DEFAULT_TENANT).compact("s");
  return JSON.parse((await print()) as string);
}
