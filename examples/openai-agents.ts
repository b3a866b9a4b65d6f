import { Agent, run } from "@openai/agents";
import { createClient } from "@turnfold/client";
import { recallTool, withTurnfold } from "@turnfold/client/openai-agents";

const client = createClient({
  baseUrl: process.env.TURNFOLD_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.TURNFOLD_KEY,
});
const session = { client, sessionId: "openai-agents-example" };

const agent = new Agent({
  name: "Assistant",
  model: withTurnfold(process.env.MODEL ?? "gpt-5", session),
  tools: [recallTool(session)],
});
const { finalOutput } = await run(agent, "What is six times seven?");
console.log(finalOutput);
