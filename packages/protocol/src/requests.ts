import { z } from "zod";
import { formatNameSchema, messageSchema } from "./entries.ts";
import { settingsSchema } from "./settings.ts";

export const sessionIdSchema = z
  .string()
  .min(1)
  .max(200)
  .regex(/^[^\p{Cc}\p{Cs}]+$/u, "must not hold control characters");

export const entryIdSchema = z.string().min(1).max(256);
const usageSchema = z.record(z.string(), z.unknown());
const instructionsSchema = z.string().max(20_000);
const maxWaitSchema = z.int().min(0).max(600_000);

/** A field that is left out keeps its value, and `null` clears it. `settings` are merged key by key. */
export const configureRequestSchema = z.strictObject({
  contextWindow: z.int().positive().nullish(),
  model: z.string().min(1).max(200).nullish(),
  system: z.union([z.string(), z.array(z.unknown())]).nullish(),
  tools: z.array(z.unknown()).nullish(),
  settings: settingsSchema.nullish(),
  metadata: z.record(z.string().max(200), z.unknown()).nullish(),
  ttlSeconds: z.int().positive().nullish(),
});
export type ConfigureRequest = z.infer<typeof configureRequestSchema>;

export const appendRequestSchema = z.strictObject({
  format: formatNameSchema,
  messages: z.array(messageSchema),
  ids: z.array(entryIdSchema).optional(),
  usage: usageSchema.nullish(),
  contextVersion: z.int().nonnegative().optional(),
  expectedLeafId: entryIdSchema.nullable().optional(),
});
export type AppendRequest = z.infer<typeof appendRequestSchema>;

export const contextQuerySchema = z.object({ maxWaitMs: z.coerce.number().pipe(maxWaitSchema).optional() });
export type ContextQuery = z.infer<typeof contextQuerySchema>;

export const syncRequestSchema = configureRequestSchema.extend({
  format: formatNameSchema,
  messages: z.array(messageSchema),
  /**
   * The `cursor` of an earlier answer. It stands for that request's history, so `messages` holds only the
   * leading system messages and what has been added since. A plan's indexes still count the whole history.
   */
  after: z.string().max(2000).optional(),
  usage: usageSchema.nullish(),
  contextVersion: z.int().nonnegative().optional(),
  maxOutputTokens: z.int().positive().optional(),
  maxWaitMs: maxWaitSchema.optional(),
  reply: z.enum(["messages", "plan"]).optional(),
  /** The caller can apply a plan's `ahead`. Otherwise those messages and the summary come in a replacement. */
  takesAhead: z.boolean().optional(),
});
export type SyncRequest = z.infer<typeof syncRequestSchema>;

export const compactRequestSchema = z.strictObject({
  customInstructions: instructionsSchema.optional(),
  firstKeptEntryId: entryIdSchema.optional(),
  /** Shows the cut and an extractive summary. Calls no model and no hook, and stores nothing. */
  dryRun: z.boolean().optional(),
  /** Other than `manual`: the caller's own trigger fired, so this is an automatic compaction and uses the draft. */
  reason: z.enum(["manual", "threshold", "overflow"]).optional(),
  /** How long an automatic compaction may take before it degrades. */
  maxWaitMs: maxWaitSchema.optional(),
});
export type CompactRequest = z.infer<typeof compactRequestSchema>;

export const providerErrorSchema = z.looseObject({
  status: z.int().nullish(),
  code: z.union([z.string(), z.number()]).nullish(),
  message: z.string().max(100_000),
});
export type ProviderError = z.infer<typeof providerErrorSchema>;

export const overflowRequestSchema = z.strictObject({
  error: providerErrorSchema,
  contextVersion: z.int().nonnegative().optional(),
  maxWaitMs: maxWaitSchema.optional(),
});
export type OverflowRequest = z.infer<typeof overflowRequestSchema>;

export const navigateRequestSchema = z.strictObject({
  targetId: entryIdSchema.nullable(),
  /** Goes to the target itself, even if that is a user's or a custom message. */
  exact: z.boolean().optional(),
  summarize: z.boolean().optional(),
  customInstructions: instructionsSchema.optional(),
  replaceInstructions: z.boolean().optional(),
  label: z.string().max(200).optional(),
});
export type NavigateRequest = z.infer<typeof navigateRequestSchema>;

export const labelRequestSchema = z.strictObject({
  targetId: entryIdSchema,
  label: z.string().max(200).nullable(),
});
export type LabelRequest = z.infer<typeof labelRequestSchema>;

/** A shorter text would be found by chance, in ids and in other words. */
const LEAST_REDACTED_CHARACTERS = 6;

export const redactRequestSchema = z.strictObject({
  text: z
    .string()
    .max(8192)
    .refine(
      (text) => text.replace(/\s/g, "").length >= LEAST_REDACTED_CHARACTERS,
      `must have at least ${LEAST_REDACTED_CHARACTERS} characters beside white space`,
    )
    .refine((text) => !/\p{Cs}/u.test(text), "must not hold half of a surrogate pair"),
});
export type RedactRequest = z.infer<typeof redactRequestSchema>;

const pageSize = (most: number): z.ZodOptional<z.ZodCoercedNumber> =>
  z.coerce.number().int().min(1).max(most).optional();

export const entriesQuerySchema = z.object({
  cursor: z.string().regex(/^\d+$/).optional(),
  limit: pageSize(1000),
});
export type EntriesQuery = z.infer<typeof entriesQuerySchema>;

/** A page of an entry's text, in characters. */
export const entryTextQuerySchema = z.object({
  offset: z.coerce.number().int().nonnegative().optional(),
  limit: pageSize(1_000_000),
  /** A context's `branch`. Only its messages open, as they read there. */
  branch: entryIdSchema.optional(),
  /** The entry as it was stored, whatever has revised it since. */
  version: z.enum(["current", "stored"]).optional(),
});
export type EntryTextQuery = z.infer<typeof entryTextQuerySchema>;

export const recallQuerySchema = z.object({
  q: z.string().trim().min(1).max(1000),
  limit: pageSize(100),
  /** A context's `branch`. Default: the main branch. */
  branch: entryIdSchema.optional(),
});
export type RecallQuery = z.infer<typeof recallQuerySchema>;

export const sessionStateSchema = z.enum(["idle", "compacting", "retrying", "branching"]);

/** Each is a flag of a session's status. */
export const conditionSchema = z.enum(["failing", "degraded", "paused"]);
export type Condition = z.infer<typeof conditionSchema>;

export const listQuerySchema = z.object({
  cursor: z.string().max(1000).optional(),
  limit: pageSize(500),
  /** The last created first, which is the default, or the last active. */
  order: z.enum(["created", "active"]).optional(),
  state: sessionStateSchema.optional(),
  condition: conditionSchema.optional(),
  /** Part of an id, a model or a metadata value. */
  q: z.string().max(200).optional(),
  /** Sent as `metadata.key=value`. All must match. */
  metadata: z.record(z.string(), z.string()).optional(),
});
export type ListQuery = z.infer<typeof listQuerySchema>;

export const exportQuerySchema = z.object({ format: z.enum(["pi", "log"]).optional() });
export type ExportQuery = z.infer<typeof exportQuerySchema>;
