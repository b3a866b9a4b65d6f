/** What the real formats shorten and repair, mapped back into each framework's messages. */
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import type { MessageCodec } from "@turnfold/client";
import { formatNamed } from "@turnfold/formats";
import { splicePlan } from "@turnfold/protocol/splice-plan";
import { describe, expect, it } from "vitest";
import { promptCodec } from "../../packages/client/src/adapters/ai-sdk/prompt-codec.ts";
import { messageCodec as anthropicCodec } from "../../packages/client/src/adapters/anthropic/message-codec.ts";
import { messageCodec as langChainCodec } from "../../packages/client/src/adapters/langchain/message-codec.ts";
import { itemCodec } from "../../packages/client/src/adapters/openai-agents/item-codec.ts";
import { sameValue } from "../../packages/client/src/keeper/imprint.ts";

const LONG = "long ".repeat(400);
const MISSING = expect.stringContaining("No result");
const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };

function stored<Item>(codec: MessageCodec<Item>, item: Item) {
  const message = JSON.parse(JSON.stringify(codec.encode(item)));
  formatNamed(codec.format).validate(message, "message");
  return message;
}

function shortened<Item>(codec: MessageCodec<Item>, item: NoInfer<Item>): Item | undefined {
  const format = formatNamed(codec.format);
  const message = stored(codec, item);
  const edit = format.shorten(message, {
    clip: (text) => (text.length > 100 ? "short" : text),
    attachmentNote: "note",
  });
  return codec.decode([format.applyEdit(message, edit)], [item], 0)[0];
}

function repaired<Item>(codec: MessageCodec<Item>, history: NoInfer<Item>[]): Item[] {
  const replacements = formatNamed(codec.format).repair(history.map((item) => stored(codec, item)));
  return splicePlan(history, 0, { summaryMessage: null, keepFrom: 0, replacements }, (messages, index) =>
    codec.decode(messages, history, index),
  );
}

describe("Vercel AI SDK", () => {
  const call = (toolCallId: string) =>
    ({ type: "tool-call", toolCallId, toolName: "read", input: {} }) as const;
  const result = (toolCallId: string, value: string) =>
    ({ type: "tool-result", toolCallId, toolName: "read", output: { type: "text", value } }) as const;

  it("keeps provider options, and turns cut JSON into text", () => {
    const output = { type: "error-json", value: { log: LONG } } as const;
    const content = [{ ...result("a", ""), output, providerOptions }, result("b", "small")];
    expect(shortened(promptCodec, { role: "tool", content, providerOptions })).toEqual({
      role: "tool",
      content: [{ ...content[0], output: { type: "error-text", value: "short" } }, content[1]],
      providerOptions,
    });
  });

  it("reads bytes as an image or as text", () => {
    const file = (mediaType: string) =>
      ({
        type: "file",
        mediaType,
        data: { type: "data", data: new TextEncoder().encode(`é${LONG}`) },
      }) as const;
    const message = { role: "user" as const, content: [file("image/png"), file("text/csv")] };
    expect(promptCodec.encode(message).parts).toMatchObject([
      { type: "image" },
      { type: "file", text: `é${LONG}` },
    ]);
    expect(shortened(promptCodec, message)?.content).toEqual([
      { type: "text", text: "note" },
      { type: "text", text: "short" },
    ]);
  });

  it("answers a call that has no result, and renames a repeated id", () => {
    const context = repaired(promptCodec, [
      { role: "assistant", content: [call("a"), call("a"), call("b")] },
      { role: "tool", content: [result("a", "one"), result("stray", "?"), result("a", "two")] },
      { role: "user", content: [{ type: "text", text: "Go on" }] },
    ]);
    expect(context).toMatchObject([
      { role: "assistant", content: [call("a"), call("a_1"), call("b")] },
      { role: "tool", content: [result("a", "one"), result("a_1", "two")] },
      { role: "tool", content: [{ toolCallId: "b", toolName: "read", output: { value: MISSING } }] },
      { role: "user", content: [{ text: expect.stringMatching(/\?$/) }] },
      { role: "user", content: [{ text: "Go on" }] },
    ]);
  });

  it("drops Claude's signed thinking, and no other", () => {
    const signed = {
      type: "reasoning",
      text: "a",
      providerOptions: { anthropic: { signature: "s" } },
    } as const;
    const message = {
      role: "assistant" as const,
      content: [signed, { type: "reasoning" as const, text: "b" }, call("a")],
    };
    const revised = formatNamed("generic").withoutSignedReasoning?.(stored(promptCodec, message));
    expect(promptCodec.decode([revised ?? {}], [message], 0)).toEqual([
      { role: "assistant", content: message.content.slice(1) },
    ]);
  });
});

describe("OpenAI Agents SDK", () => {
  it("shortens arguments, results and shell output in place", () => {
    const call = {
      type: "function_call",
      id: "fc",
      callId: "a",
      name: "write",
      providerData: { x: 1 },
    } as const;
    expect(shortened(itemCodec, { ...call, arguments: JSON.stringify({ path: "p", text: LONG }) })).toEqual({
      ...call,
      arguments: '{"path":"p","text":"short"}',
    });
    const result = { type: "function_call_result", callId: "a", name: "look", status: "completed" } as const;
    expect(
      shortened(itemCodec, {
        ...result,
        output: [
          { type: "input_image" as const, image: "AAAA" },
          { type: "input_text" as const, text: LONG },
        ],
      }),
    ).toEqual({
      ...result,
      output: [
        { type: "input_text", text: "note" },
        { type: "input_text", text: "short" },
      ],
    });
    const run = { stdout: "", outcome: { type: "exit", exitCode: 1 } } as const;
    expect(
      shortened(itemCodec, { type: "shell_call_output", callId: "a", output: [{ ...run, stderr: LONG }] }),
    ).toMatchObject({
      output: [{ ...run, stderr: "short" }],
    });
  });

  it("answers each kind of call with its own kind of result", () => {
    const context = repaired(itemCodec, [
      { type: "shell_call", callId: "a", action: { commands: ["ls"] } },
      { type: "function_call", callId: "b", name: "read", arguments: "{}" },
      { role: "user", content: "Go on" },
    ]);
    expect(context.slice(2)).toMatchObject([
      { type: "shell_call_output", callId: "a", output: [{ stderr: MISSING }] },
      { type: "function_call_result", callId: "b", name: "read", output: MISSING },
      { content: "Go on" },
    ]);
  });
});

describe("LangChain", () => {
  it("shortens a copy that keeps its class, id and artifact", () => {
    const original = new ToolMessage({ id: "m", tool_call_id: "a", content: LONG, artifact: { rows: 3 } });
    const copy = shortened(langChainCodec, original);
    expect(ToolMessage.isInstance(copy)).toBe(true);
    expect(copy?.toDict().data).toMatchObject({
      id: "m",
      tool_call_id: "a",
      content: "short",
      artifact: { rows: 3 },
    });
    expect(original.content).toBe(LONG);
  });

  it("shortens a call both where it is listed and where the content repeats it", () => {
    const reply = new AIMessage({
      content: [{ type: "tool_use", id: "a", name: "write", input: { text: LONG } }],
      tool_calls: [{ id: "a", name: "write", args: { text: LONG } }],
    });
    expect(shortened(langChainCodec, reply)).toMatchObject({
      content: [{ type: "tool_use", id: "a", input: { text: "short" } }],
      tool_calls: [{ id: "a", args: { text: "short" } }],
    });
  });

  it("takes no notice of message ids, and counts an image as one", () => {
    const content = [{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }];
    const [one, other] = ["1", "2"].map((id) => new HumanMessage({ id, content }));
    expect(sameValue(langChainCodec.essence?.(one!), langChainCodec.essence?.(other!))).toBe(true);
    expect(langChainCodec.encode(one!).parts).toMatchObject([{ type: "image" }]);
  });
});

describe("Anthropic SDK", () => {
  const marked = (text: string) => ({
    role: "user",
    content: [{ type: "text", text, cache_control: { type: "ephemeral" } }],
  });

  it("takes a moved cache marker for no edit", () => {
    const plain = { role: "user", content: "Hello" };
    expect(sameValue(anthropicCodec.essence?.(marked("Hello")), anthropicCodec.essence?.(plain))).toBe(true);
  });

  it("gives a replacement today's cache marker, not the stored one", () => {
    const replace = (original: Record<string, unknown>) =>
      anthropicCodec.decode([marked("short")], [original], 0);
    expect(replace({ role: "user", content: LONG })).toEqual([
      { role: "user", content: [{ type: "text", text: "short" }] },
    ]);
    expect(replace(marked(LONG))).toEqual([marked("short")]);
  });
});
