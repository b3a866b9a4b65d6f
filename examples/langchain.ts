import { createClient } from "@turnfold/client";
import { recallTool, turnfoldMiddleware } from "@turnfold/client/langchain";
import { createAgent } from "langchain";

const client = createClient({
  baseUrl: process.env.TURNFOLD_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.TURNFOLD_KEY,
});

const agent = createAgent({
  model: `openai:${process.env.MODEL ?? "gpt-5"}`,
  tools: [recallTool({ client })],
  middleware: [turnfoldMiddleware({ client })],
});
// The thread is the session.
const { messages } = await agent.invoke(
  { messages: [{ role: "user", content: "What is six times seven?" }] },
  { configurable: { thread_id: "langchain-example" } },
);
console.log(messages.at(-1)?.text);
