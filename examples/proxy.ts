// Only the base URL changes. The server forwards to its TURNFOLD_UPSTREAM_URL with your OPENAI_API_KEY.
import OpenAI from "openai";

const turnfoldUrl = process.env.TURNFOLD_URL ?? "http://127.0.0.1:8787";
const openai = new OpenAI({
  baseURL: `${turnfoldUrl}/v1/sessions/proxy-example`,
  defaultHeaders: { "X-Turnfold-Key": process.env.TURNFOLD_KEY },
});

const completion = await openai.chat.completions.create({
  model: process.env.MODEL ?? "gpt-5",
  messages: [{ role: "user", content: "What is six times seven?" }],
});
console.log(completion.choices[0]?.message.content);
