import { createOpenAI } from "@ai-sdk/openai";
import {
  generateText,
  isStepCount,
  type LanguageModelMiddleware,
  type ModelMessage,
  tool,
  wrapLanguageModel,
} from "ai";
import type { AgentRun } from "./play.ts";
import { resultOf, SYSTEM, TOOL } from "./script.ts";

export async function runAiSdk(
  { script, modelUrl, modelName }: AgentRun,
  middleware: LanguageModelMiddleware[],
): Promise<void> {
  const model = wrapLanguageModel({
    model: createOpenAI({ baseURL: modelUrl, apiKey: "unused" }).chat(modelName),
    middleware,
  });
  const replay = tool({
    description: TOOL.description,
    inputSchema: TOOL.schema,
    execute: (input) => resultOf(script, input),
  });
  const messages: ModelMessage[] = [];
  for (const content of script.prompts) {
    messages.push({ role: "user", content });
    const result = await generateText({
      model,
      instructions: SYSTEM,
      messages,
      tools: { [TOOL.name]: replay },
      stopWhen: isStepCount(script.replies.length),
      maxRetries: 0,
    });
    messages.push(...result.responseMessages);
  }
}
