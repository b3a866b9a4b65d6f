/** Tool loops as the TypeScript SDKs' users write them. None knows of Turnfold. */
import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import OpenAI from "openai";
import type { BookTask, LoopResult } from "./book-task.ts";

type Loop = (task: BookTask, fetch: typeof globalThis.fetch) => Promise<string>;

// With no retries of its own, an SDK fails on any error that it is shown.
const openAiFor = ({ origin, apiKey }: BookTask, fetch: typeof globalThis.fetch) =>
  new OpenAI({ baseURL: `${origin}/v1`, apiKey, maxRetries: 0, fetch });
const anthropicFor = ({ origin, apiKey }: BookTask, fetch: typeof globalThis.fetch) =>
  new Anthropic({ baseURL: origin, apiKey, authToken: null, maxRetries: 0, fetch });

const read = ({ pages }: BookTask, input: unknown): string => pages[(input as { path: string }).path]!;

export const textOf = ({ content }: Anthropic.Message | Anthropic.Beta.BetaMessage): string =>
  content.map((block) => (block.type === "text" ? block.text : "")).join("");

const chat: Loop = async (task, fetch) => {
  const { completions } = openAiFor(task, fetch).chat;
  const { name, description, schema: parameters } = task.tool;
  const tools = [{ type: "function" as const, function: { name, description, parameters } }];
  const messages: OpenAI.ChatCompletionMessageParam[] = [
    { role: "system", content: task.system },
    { role: "user", content: task.prompt },
  ];
  for (;;) {
    const request = { model: task.model, max_completion_tokens: task.maxTokens, tools, messages };
    const { choices } = await (task.stream
      ? completions.stream(request).finalChatCompletion()
      : completions.create(request));
    const { message } = choices[0]!;
    const call = message.tool_calls?.[0];
    if (call?.type !== "function") return message.content ?? "";
    const content = read(task, JSON.parse(call.function.arguments));
    messages.push(message, { role: "tool", tool_call_id: call.id, content });
  }
};

const responses: Loop = async (task, fetch) => {
  const client = openAiFor(task, fetch);
  const { name, description, schema: parameters } = task.tool;
  const input: OpenAI.Responses.ResponseInput = [{ role: "user", content: task.prompt }];
  const request = {
    model: task.model,
    max_output_tokens: task.maxTokens,
    instructions: task.system,
    tools: [{ type: "function" as const, name, description, parameters, strict: false }],
    input,
  };
  for (;;) {
    const response = await (task.stream
      ? client.responses.stream(request).finalResponse()
      : client.responses.create(request));
    const items: OpenAI.Responses.ResponseOutputItem[] = response.output;
    const call = items.find((item) => item.type === "function_call");
    if (!call) return response.output_text;
    input.push(...(items as OpenAI.Responses.ResponseInput), {
      type: "function_call_output",
      call_id: call.call_id,
      output: read(task, JSON.parse(call.arguments)),
    });
  }
};

const messages: Loop = async (task, fetch) => {
  const client = anthropicFor(task, fetch);
  const { name, description, schema } = task.tool;
  const history: Anthropic.MessageParam[] = [{ role: "user", content: task.prompt }];
  const request = {
    model: task.model,
    max_tokens: task.maxTokens,
    system: task.system,
    tools: [{ name, description, input_schema: { ...schema, required: [...schema.required] } }],
    messages: history,
  };
  for (;;) {
    const reply = await (task.stream
      ? client.messages.stream(request).finalMessage()
      : client.messages.create(request));
    const call = reply.content.find((block) => block.type === "tool_use");
    if (!call) return textOf(reply);
    history.push(
      { role: "assistant", content: reply.content },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: call.id, content: read(task, call.input) }],
      },
    );
  }
};

const runner: Loop = async (task, fetch) => {
  const client = anthropicFor(task, fetch);
  const { name, description, schema: inputSchema } = task.tool;
  const request = {
    model: task.model,
    max_tokens: task.maxTokens,
    system: task.system,
    tools: [betaTool({ name, description, inputSchema, run: (input) => read(task, input) })],
    messages: [{ role: "user" as const, content: task.prompt }],
    stream: task.stream,
  };
  return textOf(await client.beta.messages.toolRunner(request).runUntilDone());
};

const LOOPS = { chat, responses, messages, runner };
export type LoopName = keyof typeof LOOPS;

export async function runInTypeScript(loop: LoopName, task: BookTask): Promise<LoopResult> {
  const sessions: LoopResult["sessions"] = [];
  const answer = await LOOPS[loop](task, async (url, init) => {
    const response = await fetch(url, init);
    if (response.ok) sessions.push(response.headers.get("x-turnfold-session"));
    return response;
  });
  return { answer, sessions };
}
