import {
  Agent,
  type AgentInputItem,
  OpenAIChatCompletionsModel,
  run,
  setTracingDisabled,
  tool,
} from "@openai/agents";
import type { KeeperOptions } from "@turnfold/client";
import { withTurnfold } from "@turnfold/client/openai-agents";
import OpenAI from "openai";
import type { AgentRun } from "./play.ts";
import { resultOf, SYSTEM, TOOL } from "./script.ts";

setTracingDisabled(true);

export async function runOpenAiAgents(
  { script, modelUrl, modelName }: AgentRun,
  turnfold?: KeeperOptions,
): Promise<void> {
  const model = new OpenAIChatCompletionsModel(
    new OpenAI({ baseURL: modelUrl, apiKey: "unused", maxRetries: 0 }),
    modelName,
  );
  const { name, description, schema: parameters } = TOOL;
  const agent = new Agent({
    name: "Replay",
    instructions: SYSTEM,
    model: turnfold ? withTurnfold(model, turnfold) : model,
    tools: [tool({ name, description, parameters, execute: (input) => resultOf(script, input) })],
  });
  let history: AgentInputItem[] = [];
  for (const content of script.prompts) {
    ({ history } = await run(agent, [...history, { role: "user", content }], {
      maxTurns: script.replies.length,
    }));
  }
}
