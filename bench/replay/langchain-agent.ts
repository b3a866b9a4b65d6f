import { type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { ChatOpenAI } from "@langchain/openai";
import type { KeeperOptions } from "@turnfold/client";
import { turnfoldMiddleware } from "@turnfold/client/langchain";
import { createAgent, tool } from "langchain";
import type { AgentRun } from "./play.ts";
import { resultOf, SYSTEM, TOOL } from "./script.ts";

export async function runLangChain(
  { script, modelUrl, modelName }: AgentRun,
  turnfold?: KeeperOptions,
): Promise<void> {
  const configuration = { baseURL: modelUrl };
  const agent = createAgent({
    model: new ChatOpenAI({
      model: modelName,
      apiKey: "unused",
      configuration,
      useResponsesApi: false,
      maxRetries: 0,
    }),
    systemPrompt: SYSTEM,
    tools: [tool((input) => resultOf(script, input), TOOL)],
    middleware: turnfold ? [turnfoldMiddleware(turnfold)] : [],
  });
  // The model and the tools are a graph step each.
  const recursionLimit = 2 * script.replies.length + 1;
  let messages: BaseMessage[] = [];
  for (const prompt of script.prompts) {
    ({ messages } = await agent.invoke(
      { messages: [...messages, new HumanMessage(prompt)] },
      { recursionLimit },
    ));
  }
}
