import Anthropic from "@anthropic-ai/sdk";
import type { KeeperOptions } from "@turnfold/client";
import { turnfoldMiddleware } from "@turnfold/client/anthropic";
import { z } from "zod";
import type { AgentRun } from "./play.ts";
import { resultOf, SYSTEM, TOOL } from "./script.ts";

export async function runAnthropic(
  { script, modelUrl, modelName }: AgentRun,
  turnfold?: KeeperOptions,
): Promise<void> {
  const middleware = turnfold ? [turnfoldMiddleware(turnfold)] : [];
  const client = new Anthropic({
    baseURL: new URL(modelUrl).origin,
    apiKey: "unused",
    maxRetries: 0,
    middleware,
  });
  const tools = [
    {
      name: TOOL.name,
      description: TOOL.description,
      input_schema: z.toJSONSchema(TOOL.schema) as Anthropic.Tool.InputSchema,
    },
  ];
  const messages: Anthropic.MessageParam[] = [];
  for (const prompt of script.prompts) {
    let content: Anthropic.MessageParam["content"] = prompt;
    while (content.length > 0) {
      messages.push({ role: "user", content });
      const reply = await client.messages.create({
        model: modelName,
        max_tokens: 8000,
        system: SYSTEM,
        tools,
        messages,
      });
      messages.push({ role: "assistant", content: reply.content });
      content = reply.content
        .filter((block) => block.type === "tool_use")
        .map(({ id, input }) => ({ type: "tool_result", tool_use_id: id, content: resultOf(script, input) }));
    }
  }
}
