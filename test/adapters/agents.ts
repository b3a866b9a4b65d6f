/** Each framework's own tool loop, with its adapter and recall tool, pointed at the stand-in. */
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import type { KeeperOptions } from "@turnfold/client";
import * as forAiSdk from "@turnfold/client/ai-sdk";
import * as forAnthropic from "@turnfold/client/anthropic";
import * as forLangChain from "@turnfold/client/langchain";
import * as forAgents from "@turnfold/client/openai-agents";
import * as ai from "ai";
import * as langchain from "langchain";
import OpenAI from "openai";
import { z } from "zod";
import type { StandIn } from "../support/stand-in.ts";
import { PROMPT, SYSTEM } from "./reading-task.ts";
import { MODEL } from "./world.ts";

agents.setTracingDisabled(true);
for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
  process.env[`${prefix}_TRACING`] = process.env[`${prefix}_TRACING_V2`] = "false";
}

export interface AgentRun {
  standIn: StandIn;
  options: KeeperOptions;
  stream: boolean;
  read: (input: { path: string }) => Promise<string>;
}
type RunAgent = (run: AgentRun) => Promise<string | undefined>;
type Api = "chat" | "responses";

const MAX_STEPS = 200;
const description = "Reads a page.";
const schema = z.object({ path: z.string() });
const apiKey = "unused";

const aiSdk =
  (api: Api): RunAgent =>
  async ({ standIn, options, stream, read }) => {
    const openai = createOpenAI({ baseURL: standIn.url, apiKey });
    const model = api === "chat" ? openai.chat(MODEL) : openai.responses(MODEL);
    const call = {
      model: ai.wrapLanguageModel({ model, middleware: forAiSdk.turnfoldMiddleware(options) }),
      instructions: SYSTEM,
      prompt: PROMPT,
      tools: {
        read: ai.tool({ description, inputSchema: schema, execute: read }),
        recall: forAiSdk.recallTool(options),
      },
      stopWhen: ai.isStepCount(MAX_STEPS),
      providerOptions: { openai: { store: false } },
      maxRetries: 0,
    };
    if (!stream) return (await ai.generateText(call)).text;
    const result = ai.streamText({ ...call, onError() {} });
    for await (const part of result.stream) if (part.type === "error") throw part.error;
    return result.text;
  };

const openAiAgents =
  (api: Api): RunAgent =>
  async ({ standIn, options, stream, read }) => {
    const Model = api === "chat" ? agents.OpenAIChatCompletionsModel : agents.OpenAIResponsesModel;
    const agent = new agents.Agent({
      name: "Reader",
      instructions: SYSTEM,
      model: forAgents.withTurnfold(new Model(new OpenAI({ baseURL: standIn.url, apiKey }), MODEL), options),
      tools: [
        agents.tool({ name: "read", description, parameters: schema, execute: read }),
        forAgents.recallTool(options),
      ],
    });
    if (!stream) return (await agents.run(agent, PROMPT, { maxTurns: MAX_STEPS })).finalOutput;
    const result = await agents.run(agent, PROMPT, { maxTurns: MAX_STEPS, stream: true });
    let text = "";
    for await (const delta of result.toTextStream()) text += delta;
    await result.completed;
    return text;
  };

const langChain =
  (api: Api): RunAgent =>
  async ({ standIn, options: { sessionId, ...options }, stream, read }) => {
    const configuration = { baseURL: standIn.url };
    const agent = langchain.createAgent({
      model: new ChatOpenAI({
        model: MODEL,
        apiKey,
        configuration,
        useResponsesApi: api === "responses",
        maxRetries: 0,
      }),
      systemPrompt: SYSTEM,
      tools: [langchain.tool(read, { name: "read", description, schema }), forLangChain.recallTool(options)],
      middleware: [forLangChain.turnfoldMiddleware(options)],
    });
    const input = { messages: [{ role: "user", content: PROMPT }] };
    const config = { recursionLimit: MAX_STEPS, configurable: { thread_id: sessionId as string } };
    if (!stream) return (await agent.invoke(input, config)).messages.at(-1)?.text;
    let text = "";
    for await (const [chunk] of await agent.stream(input, { ...config, streamMode: "messages" })) {
      if (chunk.type === "ai") text += chunk.text;
    }
    return text;
  };

const anthropic: RunAgent = async ({ standIn, options, stream, read }) => {
  const client = new Anthropic({
    baseURL: standIn.origin,
    apiKey,
    middleware: [forAnthropic.turnfoldMiddleware(options)],
  });
  const { content } = await client.beta.messages.toolRunner({
    model: MODEL,
    max_tokens: 500,
    system: SYSTEM,
    messages: [{ role: "user", content: PROMPT }],
    tools: [
      betaZodTool({ name: "read", description, inputSchema: schema, run: read }),
      forAnthropic.recallTool(options),
    ],
    stream: stream as false,
  });
  return content.find((block) => block.type === "text")?.text;
};

export const AGENTS: Array<{ name: string; run: RunAgent; reasoning?: boolean }> = [
  { name: "Vercel AI SDK on Chat Completions", run: aiSdk("chat") },
  { name: "Vercel AI SDK on Responses", run: aiSdk("responses"), reasoning: true },
  { name: "OpenAI Agents SDK on Chat Completions", run: openAiAgents("chat") },
  { name: "OpenAI Agents SDK on Responses", run: openAiAgents("responses"), reasoning: true },
  { name: "LangChain on Chat Completions", run: langChain("chat") },
  { name: "LangChain on Responses", run: langChain("responses"), reasoning: true },
  { name: "Anthropic SDK", run: anthropic, reasoning: true },
];
