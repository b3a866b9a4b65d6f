/** Format 1 hashed these messages in another way. Its stored log holds them, so they must stay as they are. */
import type { Message, SyncRequest } from "@turnfold/protocol";

const call = (id: string) => ({
  id,
  type: "function",
  function: { name: "read", arguments: `{"path":"${id}.ts"}` },
});

const turn = (number: number): Message[] => [
  {
    role: "user",
    name: "customer",
    content: [
      { type: "text", text: `Step ${number}.` },
      ...(number === 0
        ? [{ type: "image_url", image_url: { url: "https://files.example/a.png?Expires=1&Signature=a" } }]
        : []),
    ],
  },
  { role: "assistant", content: null, tool_calls: [call(`c${number}`)] },
  {
    role: "tool",
    tool_call_id: `c${number}`,
    content: JSON.stringify({
      text: `export const limit${number} = ${number};\n`.repeat(60),
      complete: true,
    }),
  },
  { role: "assistant", content: `Module ${number} is fine.` },
];

export const wholeHistory = (turns: number, ...more: Message[]): SyncRequest => ({
  format: "openai-chat",
  contextWindow: 12_000,
  messages: [
    { role: "system", content: "Check each module." },
    ...Array.from({ length: turns }, (_, number) => turn(number)).flat(),
    ...more,
  ],
});

/** The stored session has had both histories, this one first. */
export const EARLIER_BRANCH = wholeHistory(3, { role: "user", name: "customer", content: "Stop there." });
export const STORED_TURNS = 24;
