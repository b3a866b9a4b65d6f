import type { Message, SessionService, Settings } from "@turnfold/protocol";
import { toJsonLines } from "../support/example-files.ts";

const FILLER = "The invoice total is rounded once, after tax. ".repeat(20);

/** A question and its answer, with the ids `q1` and `a1` for turn 1. */
export async function appendTurn(sessions: SessionService, id: string, turn: number): Promise<void> {
  const messages: Message[] = [
    { role: "user", content: `Question ${turn}?` },
    { role: "assistant", content: `Answer ${turn}.\n\n${FILLER}` },
  ];
  await sessions.append(id, { format: "openai-chat", messages, ids: [`q${turn}`, `a${turn}`] });
}

/** Twenty turns: far below the limit, and enough for a manual compaction to shrink. */
export async function createChat(sessions: SessionService, id: string, settings?: Settings): Promise<void> {
  await sessions.configure(id, {
    contextWindow: 32_000,
    settings: { compaction: { keepRecentTokens: 400 }, ...settings },
  });
  for (let turn = 1; turn <= 20; turn++) await appendTurn(sessions, id, turn);
}

/** A Pi file of one long branch, `e0` onward, with a compaction after every 500 messages. */
export function longPiFile(entryCount: number): string {
  const start = Date.UTC(2026, 0, 1);
  const header = {
    type: "session",
    version: 3,
    id: "long",
    timestamp: new Date(start).toISOString(),
    cwd: "/",
  };
  const entries = Array.from({ length: entryCount }, (_, n) => {
    const timestamp = start + n * 1000;
    const node = {
      id: `e${n}`,
      parentId: n ? `e${n - 1}` : null,
      timestamp: new Date(timestamp).toISOString(),
    };
    if (n % 501 === 500) {
      return {
        ...node,
        type: "compaction",
        summary: `Summary ${n}`,
        firstKeptEntryId: `e${n - 10}`,
        tokensBefore: 4000,
      };
    }
    const content = [{ type: "text", text: `Message ${n}` }];
    const message = n % 2 ? { role: "assistant", content, stopReason: "stop" } : { role: "user", content };
    return { ...node, type: "message", message: { ...message, timestamp } };
  });
  return toJsonLines([header, ...entries]);
}
