import { messageSchema } from "@turnfold/protocol";
import { fieldsOf } from "@turnfold/protocol/json";
import { z } from "zod";
import { rejectionIn } from "../read-provider-error.ts";
import { type AnswerFacts, type Dialect, modelRequestSchema } from "./dialect.ts";

const schema = modelRequestSchema.extend({
  input: z.union([z.string(), z.array(messageSchema)]).nullish(),
  instructions: z.string().nullish(),
});

const STAGES = new Map<unknown, AnswerFacts["stage"]>([
  ["keepalive", "ping"],
  ["response.created", "opening"],
  ["response.queued", "opening"],
  ["response.in_progress", "opening"],
  ["response.completed", "end"],
  ["response.incomplete", "end"],
  ["response.failed", "end"],
]);

export const responses: Dialect = {
  title: "OpenAI's Responses",
  api: "openai",
  path: "/responses",
  format: "openai-responses",
  schema,
  historyField: "input",
  stepOf({
    input,
    instructions = null,
    tools = null,
    previous_response_id: previous,
    conversation,
  }: z.infer<typeof schema>) {
    if (previous || conversation || !input?.length) return undefined;
    return {
      messages: typeof input === "string" ? [{ role: "user", content: input }] : input,
      system: instructions,
      tools,
    };
  },
  isReply: ({ role, type }) =>
    role === "assistant" || (typeof type === "string" && /^reasoning$|_call$/.test(type)),
  read(parsed, event) {
    if (event?.event?.endsWith(".delta")) return {};
    const { type, response = parsed() } = parsed();
    const { usage, error } = fieldsOf(response);
    // An item's own event may hold the error of a tool that the provider ran.
    const isFailure = type === "error" || (error && (type === undefined || type === "response.failed"));
    return {
      usage,
      stage: STAGES.get(type),
      rejection: isFailure ? rejectionIn(error ? { error } : parsed()) : undefined,
    };
  },
};
