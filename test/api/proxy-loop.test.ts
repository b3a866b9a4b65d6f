import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { countContext, type StandInRequest } from "../support/stand-in.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, prose, serverWithModel } from "./requests.ts";

const WINDOW = 12_000;
const STEPS = 50;
const tools: OpenAI.ChatCompletionTool[] = [
  {
    type: "function",
    function: {
      name: "fetch_page",
      parameters: { type: "object", properties: { page: { type: "number" } } },
    },
  },
];

function nextPage({ turns }: StandInRequest) {
  const page = Number(/Note (\d+):/.exec(turns.at(-1)!.text)?.[1] ?? 0) + 1;
  return page > STEPS ? "All read." : { toolCalls: [{ name: "fetch_page", input: { page } }] };
}

const CASES = [false, true].flatMap((stream) => ["known", "learnt"].map((window) => ({ stream, window })));

describe.each(BEHAVIOR_STORES)("the openai SDK's tool loop through the proxy on %s", (store) => {
  test.each(CASES)("stream: $stream, window: $window", async ({ stream, window }) => {
    // The model counts more than our tokenizer, so only its reported usage keeps a context inside the window.
    const { server, model } = await serverWithModel(
      { store },
      { windows: { agent: WINDOW }, tokenScale: 2.2, reply: nextPage },
    );
    const clients = [server, await server.another()].map(
      ({ url }) => new OpenAI({ baseURL: `${url}/v1/sessions/loop`, apiKey: "sk-caller", maxRetries: 0 }),
    );
    if (window === "known") await call(server, "PUT /v1/sessions/loop", { body: { contextWindow: WINDOW } });

    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: "system", content: "You read pages." },
      { role: "user", content: "Read every page." },
    ];
    for (let step = 0; step <= STEPS; step += 1) {
      const { completions } = clients[step % 2]!.chat;
      const request = { model: "agent", messages, tools, max_completion_tokens: 500 };
      const completion = await (stream
        ? completions.stream(request).finalChatCompletion()
        : completions.create(request));
      const { message } = completion.choices[0]!;
      messages.push(message);
      for (const { id } of message.tool_calls ?? []) {
        messages.push({ role: "tool", tool_call_id: id, content: prose(step + 1, 800) });
      }
    }

    expect(messages.at(-1)!.content).toBe("All read.");
    expect(countContext("openai-chat", { messages })).toBeGreaterThan(3 * WINDOW);
    expect(model.rejections.map(({ code }) => code)).toEqual(
      window === "known" ? [] : ["context_length_exceeded"],
    );
    expect(model.agentRequests.at(-1)!.turns.slice(0, 2)).toMatchObject([
      { role: "system", text: "You read pages." },
      { role: "user", text: expect.stringContaining("## Goal") },
    ]);
    expect((await call(server, "GET /v1/sessions/loop")).json.contextWindow).toBe(WINDOW);

    const { entries } = (await call(server, "GET /v1/sessions/loop/entries?limit=1000")).json;
    const parents = entries.map((entry: { parentId: string }) => entry.parentId);
    expect(new Set(parents).size, "an entry with two children is a fork").toBe(entries.length);
  });
});
