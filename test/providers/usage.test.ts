import { createContextKeeper } from "@turnfold/client";
import type { Message } from "@turnfold/protocol";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished } from "vitest";
import { assistant, ID, user } from "../engine/harness.ts";
import { countContext, startStandIn } from "../support/stand-in.ts";
import { chat, startSession } from "./start-session.ts";

const searched: Message = {
  role: "assistant",
  content: [
    { type: "server_tool_use", id: "s", name: "web_search", input: {} },
    { type: "web_search_tool_result", tool_use_id: "s", content: [] },
  ],
};

describe("usage for a context of 82k", () => {
  async function sizeAfter(reply: Message, usage: Record<string, unknown>, model?: string) {
    const { sync } = await startSession("anthropic", { contextWindow: 200_000, model });
    const history = [...chat("anthropic", 85), user("Go.")];
    const { tokens: before } = await sync(history);
    const { tokens, compacted, warnings } = await sync([...history, reply, user("Next.")], { usage });
    expect({ compacted, warnings }).toEqual({ compacted: false, warnings: [] });
    return { before, tokens };
  }

  it.each<[string, Message, Record<string, unknown>, string?]>([
    ["four passes", assistant("Found."), { input_tokens: 332_000 }],
    ["two passes, by the reply", searched, { input_tokens: 166_000 }],
    [
      "two passes, by the usage",
      assistant("Found."),
      { input_tokens: 166_000, server_tool_use: { web_search_requests: 1 } },
    ],
    ["only what was not cached", assistant("Found."), { input_tokens: 12 }, "house-model"],
    ["another call", assistant("Found."), { input_tokens: 5000 }, "gpt-5"],
  ])("is not believed if it is that of %s", async (_name, reply, usage, model) => {
    const { before, tokens } = await sizeAfter(reply, usage, model);
    expect(tokens - before).toBeGreaterThan(0);
    expect(tokens - before).toBeLessThan(100);
  });

  it.each([
    ["another tokenizer", 130_000],
    ["results that Claude's server cleared", 30_000],
  ])("is believed if it shows %s", async (_name, input_tokens) => {
    expect((await sizeAfter(assistant("Found."), { input_tokens })).tokens).toBeCloseTo(input_tokens, -2);
  });
});

it.each([
  ["all at once", 60, 2],
  ["turn by turn", 0, 20],
])("learns the window of a server that cuts a prompt silently, %s", async (_name, opening, turns) => {
  const standIn = await startStandIn({ contextWindow: 8192, cutsSilently: true });
  onTestFinished(() => standIn.close());
  const openai = new OpenAI({ baseURL: standIn.url, apiKey: "unused", maxRetries: 0 });
  const { sessions } = await startSession("openai-chat", { contextWindow: null });
  const keeper = createContextKeeper({ client: sessions, sessionId: ID, format: "openai-chat" });
  const [history, model] = [chat("openai-chat", opening), "qwen3:8b"];
  for (let turn = 0; turn < turns; turn++) {
    history.push(chat("openai-chat", 1, opening + turn)[0]!);
    await keeper.run({ messages: history, model }, async (context) => {
      const { usage, choices } = await openai.chat.completions.create({
        model,
        messages: context.messages as never,
      });
      context.reportUsage(usage);
      history.push({ ...choices[0]!.message });
    });
  }
  expect(await sessions.status(ID)).toMatchObject({ contextWindow: 8192 });
  expect((await sessions.context(ID)).warnings).toEqual(["provider_cuts_input"]);
  expect(
    countContext("openai-chat", { messages: standIn.requests.at(-1)!.body.messages as Message[] }),
  ).toBeLessThan(8192);
});
