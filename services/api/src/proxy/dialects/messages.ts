import { configureRequestSchema, messageSchema } from "@turnfold/protocol";
import { withMarkerOf } from "@turnfold/protocol/cache-markers";
import { fieldsOf } from "@turnfold/protocol/json";
import { rejectionInStopReason, THREAD_DECLINED } from "@turnfold/protocol/model-calls";
import { z } from "zod";
import { rejectionIn } from "../read-provider-error.ts";
import { type AnswerFacts, type Dialect, modelRequestSchema } from "./dialect.ts";

const schema = modelRequestSchema.extend({
  messages: z.array(messageSchema),
  system: configureRequestSchema.shape.system,
});

const STAGES = new Map<unknown, AnswerFacts["stage"]>([
  ["ping", "ping"],
  ["message_stop", "end"],
]);

export const anthropicMessages: Dialect = {
  title: "Anthropic's Messages",
  api: "anthropic",
  path: "/messages",
  format: "anthropic",
  schema,
  historyField: "messages",
  stepOf: ({ messages, system = null, tools = null, thread }: z.infer<typeof schema>) =>
    thread || messages.length === 0 ? undefined : { messages, system, tools },
  isReply: ({ role }) => role === "assistant",
  read(parsed, event) {
    if (event?.event?.startsWith("content_block")) return {};
    const { type, message = parsed(), delta = parsed(), error } = parsed();
    return {
      usage: fieldsOf(message).usage,
      stage: STAGES.get(type),
      rejection: error ? rejectionIn(parsed()) : rejectionInStopReason(fieldsOf(delta).stop_reason),
    };
  },
  fitReplacement: withMarkerOf,
  decline: ({ thread }, headers) =>
    thread && String(headers["x-stainless-helper"]).includes("ToolRunner") ? THREAD_DECLINED : undefined,
};
