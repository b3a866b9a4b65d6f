import { z } from "zod";
import { compactRequestSchema, navigateRequestSchema } from "./requests.ts";

/** The body of `POST /api/agent/{id}`. Fields that Turnfold has no use for are dropped. */
export const agentCommandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("compact"), customInstructions: compactRequestSchema.shape.customInstructions }),
  z.object({ type: z.literal("abort_compaction") }),
  z.object({ type: z.literal("set_auto_compaction"), enabled: z.boolean() }),
  z.object({ type: z.literal("navigate_tree"), targetId: navigateRequestSchema.shape.targetId }),
  z.object({ type: z.literal("get_state") }),
]);
export type AgentCommand = z.infer<typeof agentCommandSchema>;

export const agentStateSchema = z.object({
  sessionId: z.string(),
  isCompacting: z.boolean(),
  isStreaming: z.boolean(),
  autoCompactionEnabled: z.boolean(),
  messageCount: z.int(),
  contextUsage: z.object({
    percent: z.number().nullable(),
    contextWindow: z.int().nullable(),
    tokens: z.int(),
  }),
});
export type AgentState = z.infer<typeof agentStateSchema>;
