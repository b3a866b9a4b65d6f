// No server: Turnfold runs in this process. The keeper also reports usage and retries an overflow.
import { createContextKeeper } from "@turnfold/client";
import { openTurnfold } from "@turnfold/embedded";
import OpenAI from "openai";

await using client = await openTurnfold({ dataDir: ".turnfold" });
const model = process.env.MODEL ?? "gpt-5";
const keeper = createContextKeeper<OpenAI.ChatCompletionMessageParam>({
  client,
  sessionId: "embedded-example",
  format: "openai-chat",
  model,
});

const completion = await keeper.run(
  { messages: [{ role: "user", content: "What is six times seven?" }] },
  async (context) => {
    const answer = await new OpenAI().chat.completions.create({ model, messages: context.messages });
    context.reportUsage(answer.usage);
    return answer;
  },
);
console.log(completion.choices[0]?.message.content);
