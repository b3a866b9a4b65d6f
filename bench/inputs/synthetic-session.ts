import type { Message } from "@turnfold/protocol";
import { TextSource } from "./synthetic-text.ts";

export const WINDOW = 128_000;
const MESSAGES_PER_TURN = 10;
/** With these, the context swings between about 20k and 110k tokens, and the file ends a third of the way up. */
const TURNS_PER_COMPACTION = 40;
const TURNS_KEPT = 8;
const TURNS_AFTER_LAST_COMPACTION = 12;
const CHARACTERS_PER_TOKEN = 5;
const STARTED_AT = Date.UTC(2026, 0, 1);

export const userMessage = (text: string): Message => ({
  role: "user",
  content: [{ type: "text", text }],
  timestamp: STARTED_AT,
});

/** Pi's shape. A usage of zero says that none was reported. */
export function assistantMessage(text: string, calls: object[] = []): Message {
  return {
    role: "assistant",
    content: [{ type: "text", text }, ...calls],
    api: "openai-completions",
    provider: "openai",
    model: "gpt-4o",
    usage: usageOf(0),
    stopReason: calls.length > 0 ? "toolUse" : "stop",
    timestamp: STARTED_AT,
  };
}

function usageOf(input: number): object {
  const zeros = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  return { ...zeros, input, totalTokens: input, cost: { ...zeros, total: 0 } };
}

/** Ten messages in Pi's format: a request, four tool rounds and an answer. */
export function syntheticTurn(seed: string): Message[] {
  const text = new TextSource(seed);
  const round = (index: number): Message[] => {
    const call = {
      type: "toolCall",
      id: `call_${seed}_${index}`,
      name: "read",
      arguments: { path: text.path() },
    };
    const content = [{ type: "text", text: text.listing(text.skewed(40, 1200)) }];
    return [
      assistantMessage(text.prose(text.skewed(5, 80)), [call]),
      {
        role: "toolResult",
        toolCallId: call.id,
        toolName: call.name,
        content,
        isError: false,
        timestamp: STARTED_AT,
      },
    ];
  };
  return [
    userMessage(text.prose(text.skewed(10, 120))),
    ...[0, 1, 2, 3].flatMap(round),
    assistantMessage(text.prose(text.skewed(30, 300))),
  ];
}

const roughTokens = (messages: readonly Message[]): number =>
  Math.round(JSON.stringify(messages.map(({ content }) => content)).length / CHARACTERS_PER_TOKEN);

/**
 * A Pi session file. Turns are seeded by their distance from the end, so that files of any length with one seed
 * end in the same context and differ only in the history behind it.
 */
export const syntheticSessionFile = (...given: Parameters<typeof syntheticSessionLines>): string =>
  [...syntheticSessionLines(...given)].join("");

export function* syntheticSessionLines(
  messageCount: number,
  { seed, compacted }: { seed: string; compacted: boolean },
): Generator<string> {
  const timestamp = new Date(STARTED_AT).toISOString();
  yield `${JSON.stringify({ type: "session", version: 3, id: seed, timestamp, cwd: "/project" })}\n`;
  let lines = 1;
  const idAt = (line: number): string => line.toString(16).padStart(8, "0");
  const lineOf = (type: string, fields: object): string => {
    const parentId = lines > 1 ? idAt(lines - 1) : null;
    return `${JSON.stringify({ type, id: idAt(lines++), parentId, timestamp, ...fields })}\n`;
  };

  let messages: Message[] = [];
  let contextTokens = 0;
  for (let turnsLeft = Math.ceil(messageCount / MESSAGES_PER_TURN); turnsLeft > 0; turnsLeft--) {
    const keptCount = TURNS_KEPT * MESSAGES_PER_TURN;
    if (
      compacted &&
      turnsLeft % TURNS_PER_COMPACTION === TURNS_AFTER_LAST_COMPACTION &&
      messages.length > keptCount
    ) {
      const summary = `## Goal\n${new TextSource(`${seed}-summary-${turnsLeft}`).listing(1000)}`;
      const details = { readFiles: [], modifiedFiles: [] };
      yield lineOf("compaction", {
        summary,
        firstKeptEntryId: idAt(lines - keptCount),
        tokensBefore: contextTokens,
        details,
      });
      messages = messages.slice(-keptCount);
      contextTokens = roughTokens([userMessage(summary), ...messages]);
    }
    for (const message of syntheticTurn(`${seed}-${turnsLeft}`)) {
      messages.push(message);
      contextTokens += roughTokens([message]);
      yield lineOf("message", {
        message: message.role === "assistant" ? { ...message, usage: usageOf(contextTokens) } : message,
      });
    }
  }
}
