import { load } from "@langchain/core/load";
import {
  AIMessage,
  AIMessageChunk,
  type BaseMessage,
  coerceMessageLikeToMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { formatNamed } from "@turnfold/formats";
import {
  convertToModelMessages,
  createUIMessageStream,
  readUIMessageStream,
  type UIMessage,
  type UIMessageChunk,
  validateUIMessages,
} from "ai";
import { describe, expect, it } from "vitest";
import { compacted, readMessagesFile } from "./open-sessions.ts";

const output = (label: string, words = 1500) => `${label} ${"some text ".repeat(words / 2)}`;
const viewsOf = (text: string) =>
  readMessagesFile(text).messages.map((message) => formatNamed("generic").view(message));

describe("the AI SDK's UIMessages", () => {
  const step = (...chunks: UIMessageChunk[]): UIMessageChunk[] => [
    { type: "start-step" },
    ...chunks,
    { type: "finish-step" },
  ];
  const say = (id: string, delta: string): UIMessageChunk[] => [
    { type: "text-start", id },
    { type: "text-delta", id, delta },
    { type: "text-end", id },
  ];
  const call = (toolCallId: string): UIMessageChunk => ({
    type: "tool-input-available",
    toolCallId,
    toolName: "read",
    input: { path: toolCallId },
  });
  const read = (toolCallId: string, words?: number): UIMessageChunk[] => [
    call(toolCallId),
    { type: "tool-output-available", toolCallId, output: { text: output(toolCallId, words) } },
  ];

  /** The reply as `useChat` builds it from a stream. */
  async function chat(chunks: UIMessageChunk[]): Promise<UIMessage[]> {
    const stream = createUIMessageStream({
      execute: ({ writer }) => chunks.forEach((chunk) => writer.write(chunk)),
    });
    const reply = (await Array.fromAsync(readUIMessageStream({ stream }))).at(-1)!;
    const picture = { type: "file", mediaType: "image/png", url: "data:image/png;base64,AAAA" } as const;
    return [
      { id: "s", role: "system", parts: [{ type: "text", text: "Be brief" }] },
      {
        id: "u",
        role: "user",
        metadata: { createdAt: 1.8e12 },
        parts: [{ type: "text", text: "Go" }, picture],
      },
      { ...reply, id: "a" },
    ];
  }
  const steps = [
    ...step(...say("1", "Reading"), ...read("a"), ...read("b")),
    ...step(call("c"), { type: "tool-output-error", toolCallId: "c", errorText: "No such file" }),
    ...step({ type: "data-progress", data: 50 }, ...read("d")),
    ...step({ type: "source-url", sourceId: "x", url: "https://example.com" }, ...say("2", "Done")),
  ];

  it("are read as the messages that the SDK would send, and written back unchanged", async () => {
    const saved = await chat(steps);
    const text = JSON.stringify(saved);
    const shape = (role: string, parts: unknown) => [
      role,
      typeof parts === "string" ? 1 : (parts as []).length,
    ];
    expect(viewsOf(text).map(({ role, parts }) => shape(role, parts))).toEqual(
      (await convertToModelMessages(saved)).map(({ role, content }) => shape(role, content)),
    );
    expect(viewsOf(text)[5]?.parts).toMatchObject([
      { callId: "c", isError: true, content: [{ text: "No such file" }] },
    ]);
    const file = readMessagesFile(text);
    expect(file.history[1]?.at).toBe(1.8e12);
    expect(file.write(file.messages)).toBe(`${text}\n`);
  });

  it("are compacted to UIMessages that the SDK accepts, with a cut between steps", async () => {
    const saved = JSON.parse(JSON.stringify(await chat(steps))) as UIMessage[];
    const [system, summary, kept, ...rest] = await validateUIMessages({
      messages: await compacted(JSON.stringify(saved), 1000),
    });
    expect([system, rest]).toEqual([saved[0], []]);
    expect(summary).toMatchObject({ role: "user", parts: [{ text: expect.stringContaining("## Goal") }] });
    expect(kept!.parts.length).toBeLessThan(saved[2]!.parts.length);
    expect(kept).toEqual({ ...saved[2], parts: saved[2]!.parts.slice(-kept!.parts.length) });
    expect(kept!.parts[0]).toEqual({ type: "step-start" });
  });

  it("keep a shortened output in its own part, and an unanswered call open", async () => {
    const saved = await chat([...step(...read("a")), ...step(...read("huge", 20_000), call("open"))]);
    const messages = await validateUIMessages({
      messages: await compacted(JSON.stringify(saved), 1000, 8000),
    });
    expect(JSON.stringify(messages).length).toBeLessThan(40_000);
    expect(messages.at(-1)?.parts).toMatchObject([
      { type: "step-start" },
      { type: "tool-read", toolCallId: "huge", output: expect.stringContaining("huge some text") },
      { type: "tool-read", toolCallId: "open", state: "input-available" },
    ]);
  });

  it("are read in version 4's form", () => {
    const toolInvocation = {
      state: "result",
      toolCallId: "a",
      toolName: "read",
      args: { path: "a" },
      result: "text",
    };
    const saved = [
      { id: "1", role: "assistant", content: "", parts: [{ type: "tool-invocation", toolInvocation }] },
    ];
    expect(viewsOf(JSON.stringify(saved))).toMatchObject([
      { parts: [{ type: "toolCall", name: "read", input: { path: "a" } }] },
      { parts: [{ type: "toolResult", callId: "a", content: [{ text: "text" }] }] },
    ]);
  });
});

describe.each<
  [string, (messages: BaseMessage[]) => unknown, (saved: never) => BaseMessage[] | Promise<BaseMessage[]>]
>([
  ["serialized", (messages) => messages, (saved) => load<BaseMessage[]>(JSON.stringify(saved))],
  ["stored", mapChatMessagesToStoredMessages, mapStoredMessagesToChatMessages],
  [
    "flat, in a graph's state",
    (messages) => ({
      values: { messages: messages.map((each) => ({ ...each.toDict().data, type: each.type })) },
    }),
    (saved: { values: { messages: never[] } }) => saved.values.messages.map(coerceMessageLikeToMessage),
  ],
])("LangChain's messages, %s", (_shape, save, restore) => {
  const calls = (id: string) => [{ id, name: "read", args: { path: id } }];
  const messages = [
    new SystemMessage("Be brief"),
    new HumanMessage({
      content: [
        { type: "text", text: "Go" },
        { type: "image_url", image_url: { url: "https://example.com/a.png" } },
      ],
    }),
    new AIMessageChunk({ content: "", tool_calls: calls("a"), response_metadata: { model_name: "gpt-5" } }),
    new ToolMessage({ content: output("a"), tool_call_id: "a", status: "error" }),
    new AIMessage({
      id: "kept",
      content: [
        { type: "thinking", thinking: "Hm", signature: "signed" },
        { type: "tool_use", id: "b", name: "read", input: { path: "b" } },
      ],
      tool_calls: calls("b"),
    }),
    new ToolMessage({ content: output("b", 20_000), tool_call_id: "b", artifact: { rows: 3 } }),
  ];
  const text = JSON.stringify(save(messages));

  it("are read with their calls, results and model, and written back unchanged", () => {
    expect(viewsOf(text)).toMatchObject([
      { role: "system", parts: [{ text: "Be brief" }] },
      { role: "user", parts: [{ text: "Go" }, { type: "image" }] },
      { role: "assistant", parts: [{ type: "toolCall", id: "a", input: { path: "a" } }] },
      { role: "tool", parts: [{ callId: "a", isError: true }] },
      { role: "assistant", parts: [{ type: "reasoning" }, { type: "toolCall", id: "b" }] },
      { role: "tool", parts: [{ callId: "b" }] },
    ]);
    const file = readMessagesFile(text);
    expect(file.model).toBe("gpt-5");
    expect(file.write(file.messages)).toBe(`${text}\n`);
  });

  it("are compacted to a dump that LangChain loads, with a long result shortened", async () => {
    const restored = await restore((await compacted(text, 1000, 8000)) as never);
    expect(restored.map(({ type }) => type)).toEqual(["system", "human", "ai", "tool"]);
    expect(restored[1]?.text).toContain("## Goal");
    expect(restored[2]).toMatchObject({ id: "kept", tool_calls: calls("b") });
    expect(restored[3]).toMatchObject({ tool_call_id: "b", artifact: { rows: 3 } });
    expect(restored[3]?.text).toMatch(/^b some text.{100,40000}$/s);
  });
});
