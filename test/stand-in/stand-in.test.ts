import { spawn } from "node:child_process";
import { once } from "node:events";
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished } from "vitest";
import { countContext, findRejection, startStandIn } from "../support/stand-in.ts";
import type { ContextFormat, StandInOptions } from "../support/stand-in.ts";

const model = "stand-in";
const user = { role: "user", content: "Look it up." } as const;
const input = { query: "天气 😀 ".repeat(40) };

async function start(options: StandInOptions = {}) {
  const standIn = await startStandIn({
    reply: ({ turns }) =>
      turns.at(-1)?.role === "tool"
        ? "Found it."
        : { text: "Looking.", toolCalls: [{ name: "search", input }] },
    ...options,
  });
  onTestFinished(() => standIn.close());
  const settings = { apiKey: "key", maxRetries: 0 };
  return {
    standIn,
    openai: new OpenAI({ ...settings, baseURL: standIn.url }),
    anthropic: new Anthropic({ ...settings, baseURL: standIn.origin }),
  };
}

describe.each([true, false])("a tool round through the real SDK (streaming: %s)", (streaming) => {
  it("runs on Chat Completions", async () => {
    const { openai, standIn } = await start();
    const send = (messages: OpenAI.ChatCompletionMessageParam[]) =>
      streaming
        ? openai.chat.completions
            .stream({ model, messages, stream_options: { include_usage: true } })
            .finalChatCompletion()
        : openai.chat.completions.create({ model, messages });
    const first = await send([user]);
    const reply = first.choices[0]!.message;
    expect(reply.tool_calls).toMatchObject([
      { function: { name: "search", arguments: JSON.stringify(input) } },
    ]);
    expect(first.usage?.prompt_tokens).toBe(countContext("openai-chat", { messages: [user] }));

    const second = await send([
      user,
      reply,
      { role: "tool", tool_call_id: reply.tool_calls![0]!.id, content: "x" },
    ]);
    expect(second.choices[0]).toMatchObject({ finish_reason: "stop", message: { content: "Found it." } });
    expect(standIn.rejections).toEqual([]);
  });

  it("runs on Responses, and wants its reasoning item back", async () => {
    const { openai } = await start({ reasoning: true });
    const send = (items: unknown[]) => {
      const body = { model, input: items as OpenAI.Responses.ResponseInput };
      return streaming ? openai.responses.stream(body).finalResponse() : openai.responses.create(body);
    };
    const { output } = await send([user]);
    expect(output.map((item) => item.type)).toEqual(["reasoning", "message", "function_call"]);
    const call = output.find((item) => item.type === "function_call")!;
    const result = { type: "function_call_output", call_id: call.call_id, output: "x" };

    expect((await send([user, ...output, result])).output_text).toBe("Found it.");
    await expect(send([user, ...output.slice(1), result])).rejects.toThrow("required 'reasoning' item");
  });

  it("runs on Anthropic Messages, and rejects thinking after a changed past", async () => {
    const { anthropic } = await start({ reasoning: true });
    const send = (messages: Anthropic.MessageParam[]) => {
      const body = { model, max_tokens: 1000, messages };
      return streaming ? anthropic.messages.stream(body).finalMessage() : anthropic.messages.create(body);
    };
    const { content } = await send([user]);
    const call = content.find((block) => block.type === "tool_use")!;
    expect(call.input).toEqual(input);
    const round: Anthropic.MessageParam[] = [
      { role: "assistant", content },
      { role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content: "x" }] },
    ];

    expect((await send([user, ...round])).content.at(-1)).toMatchObject({ text: "Found it." });
    await expect(send([{ ...user, content: "A summary." }, ...round])).rejects.toThrow("Invalid `signature`");
  });
});

describe("limits", () => {
  const long = [{ role: "user" as const, content: "word ".repeat(600) }];

  it("enforces each model's window in the provider's words", async () => {
    const { openai, anthropic, standIn } = await start({ windows: { small: 500 } });
    const overflow = { status: 400, code: "context_length_exceeded" };
    await expect(openai.chat.completions.create({ model: "small", messages: long })).rejects.toMatchObject(
      overflow,
    );
    await expect(openai.responses.create({ model: "small", input: long })).rejects.toMatchObject(overflow);
    await expect(
      anthropic.messages.create({ model: "small", max_tokens: 9, messages: long }),
    ).rejects.toThrow(/prompt is too long: \d+ tokens > 500 maximum/);
    await openai.chat.completions.create({ model, messages: long });
    expect(standIn.rejections).toHaveLength(3);
  });

  it("allows four cache markers, wherever they are", async () => {
    const { anthropic } = await start();
    const cache_control = { type: "ephemeral" } as const;
    const block = { type: "text", text: "Hello.", cache_control } as const;
    const messages = [{ role: "user" as const, content: [block, block] }];
    const body = { model, max_tokens: 100, system: [block, block], messages };
    await anthropic.messages.create(body);
    await expect(anthropic.messages.create({ ...body, cache_control })).rejects.toThrow("Found 5");
  });

  it("counts tools, the output cap and the scale against the window", async () => {
    const { openai, standIn } = await start({ contextWindow: 1000 });
    const send = (fields = {}) => openai.chat.completions.create({ model, messages: long, ...fields });
    await send();
    const tools = [{ type: "function", function: { name: "search", description: long[0]!.content } }];
    await expect(send({ tools })).rejects.toThrow("maximum context length");
    await expect(send({ max_completion_tokens: 500 })).rejects.toThrow("500 in the completion");
    standIn.options.tokenScale = 2;
    await expect(send()).rejects.toThrow("maximum context length");
  });
});

describe("findRejection", () => {
  const chatCall = { role: "assistant", tool_calls: [{ id: "a", function: { name: "f", arguments: "{}" } }] };
  const chatResult = { role: "tool", tool_call_id: "a", content: "x" };
  const item = { type: "function_call", call_id: "a", name: "f", arguments: "{}" };
  const itemResult = { type: "function_call_output", call_id: "a", output: "x" };
  const use = { role: "assistant", content: [{ type: "tool_use", id: "a", name: "f", input: {} }] };
  const useResult = { role: "user", content: [{ type: "tool_result", tool_use_id: "a" }] };
  const piCall = { role: "assistant", content: [{ type: "toolCall", id: "a", name: "f", arguments: {} }] };
  const piResult = { role: "toolResult", toolCallId: "a", content: [] };

  it.each<[ContextFormat, object, object]>([
    ["openai-chat", chatCall, chatResult],
    ["openai-responses", item, itemResult],
    ["anthropic", use, useResult],
    ["pi", piCall, piResult],
  ])("pairs calls and results in %s", (format, call, result) => {
    expect(findRejection(format, [user, call, result, user])).toBeUndefined();
    expect(findRejection(format, [user, result])).toBeDefined();
    expect(findRejection(format, [user, call, user])).toBeDefined();
    expect(findRejection(format, [user, call, result, result])).toBeDefined();
  });

  it.each<[ContextFormat, unknown[], string]>([
    ["anthropic", [use, useResult], "first message"],
    ["anthropic", [user, use, useResult, use, useResult], "unique"],
    ["anthropic", [user, { role: "assistant", content: [] }, user], "non-empty"],
    ["openai-responses", [user, { type: "reasoning", summary: [] }, user], "following item"],
    ["openai-chat", [{ role: "user", content: "\ud83d" }], "surrogate"],
    ["pi", [user, { ...piCall, stopReason: "aborted" }, piResult], "must be a response"],
  ])("knows the other rules of %s", (format, messages, cause) => {
    expect(findRejection(format, messages)).toContain(cause);
  });
});

it("serves queued faults, then the standing one, until it recovers", async () => {
  const { openai, standIn } = await start();
  const send = () => openai.chat.completions.create({ model, messages: [user] });
  standIn.failAlways({ status: 503 });
  standIn.failNext({ status: 429 });
  standIn.failNext({ status: 401 }, "summary");
  for (const status of [429, 503, 503]) await expect(send()).rejects.toMatchObject({ status });
  standIn.recover();
  await send();
  expect(standIn.rejections).toEqual([]);
});

it("runs as its own process", async () => {
  const script = `${import.meta.dirname}/../support/stand-in.ts`;
  const child = spawn(process.execPath, [script, '{"apiKey":"right"}']);
  onTestFinished(() => void child.kill());
  const baseURL = String((await once(child.stdout, "data"))[0]).trim();
  const send = (apiKey: string) =>
    new OpenAI({ baseURL, apiKey }).chat.completions.create({ model, messages: [user] });
  expect((await send("right")).choices[0]?.message.content).toBe("OK");
  await expect(send("wrong")).rejects.toMatchObject({ status: 401 });
});
