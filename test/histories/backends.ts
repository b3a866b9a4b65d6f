/** Two backends that hold a conversation with the stand-in through Turnfold, each with any habit. */
import { createOpenAI } from "@ai-sdk/openai";
import type { Client, Context, Message } from "@turnfold/client";
import { recallTool, turnfoldMiddleware } from "@turnfold/client/ai-sdk";
import * as ai from "ai";
import OpenAI from "openai";
import { z } from "zod";
import type { StandIn } from "../support/stand-in.ts";
import { type Habit, prose, SYSTEM, type Writer } from "./habits.ts";

export interface Wiring {
  client: Client;
  standIn: StandIn;
  contextWindow: number;
  /** Called with each of the agent's contexts and the provider's count of it. */
  onCall: (counted: number, reported: number) => Promise<void>;
}

export interface Agent<Item> {
  write: Writer<Item>;
  history(): Promise<Item[]>;
  /** A question, a tool call, and an answer. */
  turn(question: string): Promise<void>;
  ask(this: void, system: string, messages: Item[]): Promise<unknown>;
}

export type Backend = (wiring: Wiring, sessionId: string, habit: Habit) => Agent<unknown>;

const MODEL = "gpt-stand-in";
const DESCRIPTION = "Reads a page.";
const readPage = (page: number) => ({ title: `Page ${page}`, body: prose(900, page), complete: true });

/** As a database that sorts keys gives it back. */
const reloaded = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value), (_key, field: unknown) =>
    field && typeof field === "object" && !Array.isArray(field)
      ? Object.fromEntries(Object.entries(field).sort(([a], [b]) => a.localeCompare(b)))
      : field,
  );

const overPostContext: Backend = ({ client, standIn, contextWindow, onCall }, sessionId, habit) => {
  const openai = new OpenAI({ baseURL: standIn.url, apiKey: "unused", maxRetries: 0 });
  const tools = [
    {
      type: "function",
      function: { name: "read", description: DESCRIPTION, parameters: { type: "object" } },
    },
  ];
  const history: Message[] = [];
  let report = {};
  let tick = 0;
  const write: Writer<Message> = {
    user: (content) => ({ role: "user", content }),
    image: (text, url) => ({
      role: "user",
      content: [
        { type: "text", text },
        { type: "image_url", image_url: { url } },
      ],
    }),
    withText: (message, text) => ({ ...message, content: `${text}\n${String(message.content)}` }),
    isUser: ({ role }) => role === "user",
  };
  const sync = (system: string, messages: Message[], rest: object) =>
    client.sync(sessionId, {
      format: "openai-chat",
      model: MODEL,
      contextWindow,
      messages: [{ role: "system", content: system }, ...messages],
      ...rest,
    }) as Promise<Context>;
  const complete = (context: Context, rest: object = {}) =>
    openai.chat.completions.create({ model: MODEL, messages: context.messages as never, ...rest });

  async function step() {
    const sent = habit.history?.(history, write, ++tick) ?? history;
    const request = () => sync(habit.system?.(++tick) ?? SYSTEM, reloaded(sent), { tools, ...report });
    const [context] = await Promise.all(habit.twice ? [request(), request()] : [request()]);
    const { choices, usage } = await complete(context!, { tools });
    report = { usage, contextVersion: context!.version };
    history.push({ ...choices[0]!.message });
    await onCall(context!.tokens, usage!.prompt_tokens);
    return choices[0]!.message.tool_calls?.[0];
  }

  const agent: Agent<Message> = {
    write,
    history: async () => history,
    async turn(question) {
      history.push(write.user(question));
      const call = (await step()) as OpenAI.ChatCompletionMessageFunctionToolCall;
      const { page } = JSON.parse(call.function.arguments);
      history.push({ role: "tool", tool_call_id: call.id, content: JSON.stringify(readPage(page)) });
      await step();
    },
    ask: async (system, messages) => complete(await sync(system, messages, { tools: null })),
  };
  return agent;
};

const throughAiSdk: Backend = ({ client, standIn, contextWindow, onCall }, sessionId, habit) => {
  const provider = createOpenAI({ baseURL: standIn.url, apiKey: "unused" }).chat(MODEL);
  const wrapped = (onContext?: (plan: { tokens: number }) => void) =>
    ai.wrapLanguageModel({
      model: provider,
      middleware: turnfoldMiddleware({ client, sessionId, contextWindow, onContext }),
    });
  const tools = {
    read: ai.tool({
      description: DESCRIPTION,
      inputSchema: z.object({ page: z.number() }),
      execute: ({ page }) => readPage(page),
    }),
    recall: recallTool({ client, sessionId }),
  };
  let saved: ai.UIMessage[] = [];
  let tick = 0;
  const write: Writer<ai.ModelMessage> = {
    user: (content) => ({ role: "user", content }),
    image: (text, url) => ({
      role: "user",
      content: [
        { type: "text", text },
        { type: "file", mediaType: "image/png", data: new URL(url) },
      ],
    }),
    withText: ({ content }, text) => ({
      role: "user",
      content: [{ type: "text", text }, ...(content as ai.TextPart[])],
    }),
    isUser: ({ role }) => role === "user",
  };
  const history = () => ai.convertToModelMessages(saved, { tools });

  async function run(instructions: string, messages: ai.ModelMessage[], isKept: boolean) {
    let counted = 0;
    const result = ai.streamText({
      model: wrapped(({ tokens }) => (counted = tokens)),
      instructions,
      messages,
      tools,
      stopWhen: ai.isStepCount(2),
      maxRetries: 0,
      onStepEnd: ({ usage }) => (isKept ? onCall(counted, usage.inputTokens!) : undefined),
    });
    const replies = ai.readUIMessageStream({
      stream: ai.toUIMessageStream({ stream: result.stream, tools }),
      terminateOnError: true,
    });
    return (await Array.fromAsync(replies)).at(-1)!;
  }

  const agent: Agent<ai.ModelMessage> = {
    write,
    history,
    async turn(text) {
      saved.push({ id: `m${saved.length}`, role: "user", parts: [{ type: "text", text }] });
      const messages = await history();
      const sent = habit.history?.(messages, write, ++tick) ?? messages;
      const system = habit.system?.(++tick) ?? SYSTEM;
      const [reply] = await Promise.all([
        run(system, sent, true),
        ...(habit.twice ? [run(system, sent, false)] : []),
      ]);
      saved = reloaded([...saved, reply!]);
    },
    ask: (instructions, messages) => ai.generateText({ model: wrapped(), instructions, messages }),
  };
  return agent;
};

export const BACKENDS: Record<string, Backend> = {
  "POST /context": overPostContext,
  "the AI SDK": throughAiSdk,
};
