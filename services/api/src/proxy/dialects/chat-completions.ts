import { configureRequestSchema, messageSchema } from "@turnfold/protocol";
import { fieldsOf } from "@turnfold/protocol/json";
import { z } from "zod";
import { rejectionIn } from "../read-provider-error.ts";
import { type Dialect, modelRequestSchema } from "./dialect.ts";

const schema = modelRequestSchema.extend({
  messages: z.array(messageSchema).min(1),
  functions: configureRequestSchema.shape.tools,
});

export const chatCompletions: Dialect = {
  title: "OpenAI's Chat Completions",
  api: "openai",
  path: "/chat/completions",
  format: "openai-chat",
  schema,
  historyField: "messages",
  stepOf: ({ messages, tools, functions }: z.infer<typeof schema>) => ({
    messages,
    tools: tools ?? functions ?? null,
  }),
  isReply: ({ role }) => role === "assistant",
  read(parsed, event) {
    if (event?.data.startsWith("[DONE]")) return { stage: "end" };
    const isError = event?.event === "error";
    if (event && !isError && !/"(usage|error)"/.test(event.data)) return {};
    const { usage, error } = parsed();
    return { usage, rejection: isError || error ? rejectionIn(parsed(), event?.data) : undefined };
  },
  askForUsage({ stream, stream_options: given }) {
    const options = fieldsOf(given);
    return stream === true && !options.include_usage
      ? { stream_options: { ...options, include_usage: true } }
      : undefined;
  },
};
