import type { Message, SessionService, Settings } from "@turnfold/protocol";
import { prose } from "../histories/habits.ts";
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

/** A call and its result, with the ids `call1` and `result1` for step 1. */
export async function appendRead(
  sessions: SessionService,
  id: string,
  step: number,
  output: string,
): Promise<void> {
  const call = {
    id: `c${step}`,
    type: "function",
    function: { name: "read", arguments: `{"path":"part${step}.ts"}` },
  };
  const messages: Message[] = [
    { role: "user", content: `Read part ${step}.` },
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: call.id, content: output },
  ];
  await sessions.append(id, {
    format: "openai-chat",
    messages,
    ids: [`ask${step}`, `call${step}`, `result${step}`],
  });
}

/** An agent's work, which is folded about every other step. The output of step 1 holds `marker1end`. */
export async function createFoldedWork(sessions: SessionService, id: string, steps: number): Promise<void> {
  await sessions.configure(id, {
    contextWindow: 200_000,
    // With no cache, a fold comes with each gain of 5,000 tokens.
    settings: { compaction: { fold: true, keepRecentTokens: 1000 }, prices: { cacheRead: 1, cacheWrite: 1 } },
  });
  for (let step = 1; step <= steps; step++)
    await appendRead(sessions, id, step, `${prose(1500, step)} marker${step}end ${prose(1500, step + 9000)}`);
}

/** One output that is too large for the window, so it is sent without its middle, which holds `midpoint`. */
export async function createShortenedWork(sessions: SessionService, id: string): Promise<void> {
  await sessions.configure(id, { contextWindow: 16_000, system: "Answer in Esperanto." });
  await appendRead(sessions, id, 1, `opening ${prose(20_000, 1)} midpoint ${prose(20_000, 2)} closing`);
  await sessions.context(id);
}

/** Lowers the window of such a chat, so that an automatic compaction starts. */
export async function passLimit(sessions: SessionService, id: string): Promise<void> {
  await sessions.configure(id, { contextWindow: 5000 });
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
