import { openai } from "@ai-sdk/openai";
import { createClient } from "@turnfold/client";
import { recallTool, turnfoldMiddleware } from "@turnfold/client/ai-sdk";
import { generateText, isStepCount, wrapLanguageModel } from "ai";

const client = createClient({
  baseUrl: process.env.TURNFOLD_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.TURNFOLD_KEY,
});
const session = { client, sessionId: "ai-sdk-example" };

const { text } = await generateText({
  model: wrapLanguageModel({
    model: openai(process.env.MODEL ?? "gpt-5"),
    middleware: turnfoldMiddleware(session),
  }),
  tools: { recall: recallTool(session) },
  stopWhen: isStepCount(20),
  prompt: "What is six times seven?",
});
console.log(text);
