import Anthropic from "@anthropic-ai/sdk";
import { createClient } from "@turnfold/client";
import { recallTool, turnfoldMiddleware } from "@turnfold/client/anthropic";

const client = createClient({
  baseUrl: process.env.TURNFOLD_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.TURNFOLD_KEY,
});
const session = { client, sessionId: "anthropic-example" };

const anthropic = new Anthropic({ middleware: [turnfoldMiddleware(session)] });
const reply = await anthropic.beta.messages.toolRunner({
  model: process.env.MODEL ?? "claude-haiku-4-5",
  max_tokens: 1024,
  tools: [recallTool(session)],
  messages: [{ role: "user", content: "What is six times seven?" }],
});
console.log(reply.content.find((block) => block.type === "text")?.text);
