import { formatNamed } from "@turnfold/formats";
import { configureRequestSchema, type Message, type SyncRequest } from "@turnfold/protocol";
import { z } from "zod";

export const chatFormat = formatNamed("openai-chat");

/** The fields that the proxy reads. The engine checks the messages, and the upstream all the rest. */
export const completionRequestSchema = z.looseObject({
  model: configureRequestSchema.shape.model,
  messages: z.array(z.custom<Message>()).min(1),
  tools: configureRequestSchema.shape.tools,
  functions: configureRequestSchema.shape.tools,
  max_tokens: z.number().nullish(),
  max_completion_tokens: z.number().nullish(),
  n: z.number().nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.looseObject({ include_usage: z.boolean().nullish() }).nullish(),
});
export type CompletionRequest = z.infer<typeof completionRequestSchema>;

export function outputCapOf(completion: CompletionRequest): number | undefined {
  const cap = completion.max_completion_tokens ?? completion.max_tokens ?? 0;
  // Some servers take -1 for "no cap".
  return cap > 0 ? Math.ceil(cap) : undefined;
}

export function toSyncRequest(completion: CompletionRequest): SyncRequest {
  return {
    format: chatFormat.name,
    messages: completion.messages,
    model: completion.model ?? undefined,
    tools: completion.tools ?? completion.functions ?? null,
    maxOutputTokens: outputCapOf(completion),
    reply: "plan",
    takesAhead: true,
  };
}
