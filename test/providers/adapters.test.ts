import { createOpenAI } from "@ai-sdk/openai";
import { AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import type { AgentInputItem } from "@openai/agents";
import { createContextKeeper } from "@turnfold/client";
import { turnfoldMiddleware } from "@turnfold/client/ai-sdk";
import { BRIDGE_TEXT } from "@turnfold/core";
import * as ai from "ai";
import { describe, expect, it, onTestFinished } from "vitest";
import { promptCodec } from "../../packages/client/src/adapters/ai-sdk/prompt-codec.ts";
import { messageCodec } from "../../packages/client/src/adapters/langchain/message-codec.ts";
import { itemCodec } from "../../packages/client/src/adapters/openai-agents/item-codec.ts";
import type { MessageCodec } from "../../packages/client/src/keeper/codec.ts";
import { AGENTS } from "../adapters/agents.ts";
import { ID, words } from "../engine/harness.ts";
import { type StandInOptions, startStandIn } from "../support/stand-in.ts";
import { startSession } from "./start-session.ts";

async function start(options: StandInOptions = {}) {
  const standIn = await startStandIn(options);
  onTestFinished(() => standIn.close());
  const { sessions } = await startSession("generic");
  return { standIn, sessions, options: { client: sessions, sessionId: ID } };
}

async function contextOf<Item>(format: MessageCodec<Item>, messages: Item[]): Promise<Item[]> {
  const { options } = await start();
  return (await createContextKeeper({ ...options, format }).prepare({ messages })).messages;
}

const signed = {
  reasoning_details: [
    { type: "reasoning.text", text: "Hm.", signature: "by-claude", format: "anthropic-claude-v1" },
  ],
};
const tools = { type: "additional_tools", role: "developer", tools: [{ type: "function", name: "deploy" }] };

interface Framework<Item> {
  codec: MessageCodec<Item>;
  say(role: "user" | "assistant", text: string): Item;
  compaction: Item;
  setting: Item;
  signedReplies: Item[];
  longResult: Item;
}

function describeFramework<Item>(name: string, framework: Framework<Item>): void {
  const { codec, compaction, setting, signedReplies, longResult } = framework;
  const turns = Array.from({ length: 14 }, (_, turn) => [
    framework.say("user", `Question ${turn}. ${words(950)}`),
    framework.say("assistant", "Fine."),
  ]).flat();
  const textOf = (item: Item | undefined) => JSON.stringify(codec.encode(item!).parts);

  describe(`through ${name}`, () => {
    it("keeps the provider's compaction first, carries a setting over, and alternates roles", async () => {
      const context = await contextOf(codec, [compaction, framework.say("user", "Go."), setting, ...turns]);
      expect(context[0]).toBe(compaction);
      expect(textOf(context[1])).toContain("summarized here");
      expect(context[2]).toEqual(setting);
      expect(context[3]).toEqual(framework.say("assistant", BRIDGE_TEXT));
      expect(turns).toContain(context[4]);
    });

    it("leaves out a gateway's signed thinking after a compaction", async () => {
      const context = await contextOf(codec, [...turns, framework.say("user", "Go."), ...signedReplies]);
      expect(JSON.stringify(signedReplies)).toContain("by-claude");
      expect(JSON.stringify(context)).not.toContain("by-claude");
      expect(textOf(context.at(-1))).toContain("Done.");
    });

    it("shortens the result of a tool that the provider ran", async () => {
      const [, result] = await contextOf(codec, [framework.say("user", "Go."), longResult]);
      expect(JSON.stringify(result)).toContain("left out to fit");
      expect(textOf(result).length).toBeLessThan(textOf(longResult).length / 2);
    });
  });
}

describeFramework("the AI SDK", {
  codec: promptCodec,
  say: (role, text) => ({ role, content: [{ type: "text", text }] }),
  compaction: {
    role: "assistant",
    content: [{ type: "text", text: "So far.", providerOptions: { anthropic: { type: "compaction" } } }],
  },
  setting: {
    role: "system",
    content: "",
    providerOptions: { anthropic: { toolChanges: [{ type: "tool_removal", toolName: "deploy" }] } },
  },
  signedReplies: [
    {
      role: "assistant",
      providerOptions: { openrouter: signed },
      content: [
        { type: "reasoning", text: "Hm.", providerOptions: { amazonBedrock: { signature: "by-claude" } } },
        { type: "text", text: "Done.", providerOptions: { openrouter: signed } },
      ],
    },
  ],
  longResult: {
    role: "assistant",
    content: [
      { type: "tool-call", toolCallId: "s", toolName: "run", input: {}, providerExecuted: true },
      {
        type: "tool-result",
        toolCallId: "s",
        toolName: "run",
        output: { type: "json", value: { stdout: words(20_000) } },
      },
    ],
  },
});

const sayToAgent = (role: "user" | "assistant", text: string, providerData?: object): AgentInputItem =>
  role === "user"
    ? { type: "message", role, content: text }
    : { type: "message", role, status: "completed", content: [{ type: "output_text", text, providerData }] };

describeFramework<AgentInputItem>("the Agents SDK", {
  codec: itemCodec,
  say: sayToAgent,
  compaction: { type: "compaction", encrypted_content: "sealed" },
  setting: { type: "unknown", providerData: tools },
  signedReplies: [
    { type: "reasoning", content: [], providerData: { anthropic: { signature: "by-claude" } } },
    sayToAgent("assistant", "Done.", signed),
  ],
  longResult: { type: "hosted_tool_call", name: "mcp_call", output: words(20_000) },
});

describeFramework("LangChain", {
  codec: messageCodec,
  say: (role, text) => (role === "user" ? new HumanMessage(text) : new AIMessage(text)),
  compaction: new AIMessage({ content: [{ type: "compaction", content: "So far." }] }),
  setting: new SystemMessage({ content: [{ type: "non_standard", value: tools }] }),
  signedReplies: [new AIMessage({ content: "Done.", additional_kwargs: signed })],
  longResult: new AIMessage({
    content: [
      {
        type: "server_tool_call_result",
        toolCallId: "s",
        status: "success",
        output: { stdout: words(20_000) },
      },
    ],
  }),
});

it("runs the Agents SDK's own loop on Claude behind a gateway", async () => {
  let step = 0;
  const { standIn, sessions, options } = await start({
    gatewayThinking: "thinking_blocks",
    reply: () =>
      ++step > 6 ? "Done." : { text: "Reading.", toolCalls: [{ name: "read", input: { path: `${step}` } }] },
  });
  const { run } = AGENTS.find(({ name }) => name === "OpenAI Agents SDK on Chat Completions")!;
  expect(await run({ standIn, options, stream: false, read: async () => words(3000) })).toBe("Done.");
  expect(standIn.rejections).toEqual([]);
  expect((await sessions.context(ID)).warnings).toContain("reasoning_removed");
});

it("sends a shortened AI SDK part by value, where its id would restore the whole", async () => {
  const { standIn, options } = await start();
  const openai = createOpenAI({ baseURL: standIn.url, apiKey: "unused" });
  const stored = (itemId: string) => ({ providerOptions: { openai: { itemId } } });
  await ai.generateText({
    model: ai.wrapLanguageModel({
      model: openai.responses("gpt-5"),
      middleware: turnfoldMiddleware(options),
    }),
    messages: [
      { role: "user", content: "Write." },
      {
        role: "assistant",
        content: [
          { type: "reasoning", text: "", ...stored("rs_1") },
          { type: "text", text: words(20_000), ...stored("msg_1") },
        ],
      },
    ],
  });
  expect(standIn.requests[0]?.body.input).toMatchObject([
    { role: "user" },
    { role: "assistant", content: expect.stringContaining("left out to fit") },
  ]);
});
