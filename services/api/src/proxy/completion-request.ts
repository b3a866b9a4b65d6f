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

export function toSyncRequest(completion: CompletionRequest): SyncRequest {
  const outputCap = completion.max_completion_tokens ?? completion.max_tokens ?? 0;
  return {
    format: chatFormat.name,
    messages: completion.messages,
    model: completion.model ?? undefined,
    tools: completion.tools ?? completion.functions ?? null,
    // Some servers take -1 for "no cap".
    maxOutputTokens: outputCap > 0 ? Math.ceil(outputCap) : undefined,
    reply: "plan",
    takesAhead: true,
  };
}
