// Without a framework: hand Turnfold the whole history, and send the model what comes back.
import { createClient, type Message } from "@turnfold/client";
import OpenAI from "openai";

const client = createClient({
  baseUrl: process.env.TURNFOLD_URL ?? "http://127.0.0.1:8787",
  apiKey: process.env.TURNFOLD_KEY,
});
const model = process.env.MODEL ?? "gpt-5";
const history: Message[] = [{ role: "user", content: "What is six times seven?" }];

const context = await client.sync("client-example", { format: "openai-chat", model, messages: history });
const messages = context.messages as unknown as OpenAI.ChatCompletionMessageParam[];
const completion = await new OpenAI().chat.completions.create({ model, messages });
console.log(completion.choices[0]?.message.content);
