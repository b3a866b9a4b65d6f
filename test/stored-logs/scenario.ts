import type { Message, SyncRequest } from "@turnfold/protocol";

export const TENANT = "acme";

const turn = (number: number, lines = 60): Message[] => [
  { role: "user", content: `Step ${number}: check 模块 ${number}.` },
  {
    role: "assistant",
    content: null,
    tool_calls: [
      {
        id: `c${number}`,
        type: "function",
        function: { name: "read", arguments: `{"path":"m${number}.ts"}` },
      },
    ],
  },
  {
    role: "tool",
    tool_call_id: `c${number}`,
    content: `export const limit${number} = ${number};\n`.repeat(lines),
  },
  { role: "assistant", content: `Module ${number} is fine.` },
];

/** Stored logs hold these messages, so they must stay as they are. */
export const history = (turns: number): SyncRequest => ({
  format: "openai-chat",
  contextWindow: 8000,
  messages: [
    { role: "system", content: "Check each module." },
    ...Array.from({ length: turns }, (_, number) => turn(number, number === 9 ? 3000 : 60)).flat(),
  ],
});

export const keyedAppend = {
  format: "anthropic" as const,
  messages: [{ role: "user", content: "Only once." }],
};
