import { z } from "zod";
import { isContainer } from "./json.ts";

export const formatNameSchema = z.enum(["pi", "openai-chat", "openai-responses", "anthropic", "generic"]);
export type FormatName = z.infer<typeof formatNameSchema>;

/** A message in the session's format. Only the format knows its fields. */
export type Message = Record<string, unknown>;

/** Not `z.record`, which would copy every message of every history. */
export const messageSchema = z
  .unknown()
  .refine((value) => isContainer(value) && !Array.isArray(value), "must be an object")
  .meta({ type: "object" }) as z.ZodType<Message, Message>;

/** A node of the conversation tree, in the shape of a line of a Pi session file. */
export const entrySchema = z.looseObject({
  type: z.string(),
  id: z.string().min(1).max(256),
  parentId: z.string().nullable(),
  timestamp: z.string(),
});
export type Entry = z.infer<typeof entrySchema>;

/** Tokens spent on a summary, in Pi's shape. */
export const summaryUsageSchema = z.looseObject({
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  totalTokens: z.number(),
});
export type SummaryUsage = z.infer<typeof summaryUsageSchema>;

/** What was cut from the span before the summarizer saw it. */
export const clippingSchema = z.object({
  toolResults: z.int(),
  toolArguments: z.int(),
  repeats: z.int(),
  attachments: z.int(),
  characters: z.int(),
});
export type Clipping = z.infer<typeof clippingSchema>;

export const summaryDetailsSchema = z.looseObject({
  readFiles: z.array(z.string()),
  modifiedFiles: z.array(z.string()),
  method: z.enum(["model", "extractive", "fold", "hook"]),
  model: z.string().optional(),
  degraded: z.boolean().optional(),
  degradedBecause: z.string().optional(),
  /** Written without the model, because the caller sends a short trimmed history that needs no summary. */
  provisional: z.boolean().optional(),
  reason: z.enum(["manual", "threshold", "overflow"]).optional(),
  fromDraft: z.boolean().optional(),
  estimatedTokensAfter: z.number().optional(),
  tokensSpent: z.number().optional(),
  clipped: clippingSchema.optional(),
});
export type SummaryDetails = z.infer<typeof summaryDetailsSchema>;
