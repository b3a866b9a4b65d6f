import { z } from "zod";
import {
  entrySchema,
  formatNameSchema,
  messageSchema,
  summaryDetailsSchema,
  summaryUsageSchema,
} from "./entries.ts";
import { sessionStateSchema } from "./requests.ts";

export const reasonSchema = z.enum(["manual", "threshold", "overflow"]);
export type Reason = z.infer<typeof reasonSchema>;

/** What failed: one attempt, all attempts at a draft, a compaction or a move, or the model behind a degraded summary. */
const failureKindSchema = z.enum(["attempt", "draft", "compaction", "move", "degraded"]);
export type FailureKind = z.infer<typeof failureKindSchema>;

export const sessionStatusSchema = z.object({
  id: z.string(),
  state: sessionStateSchema,
  reason: reasonSchema.optional(),
  /** True from `compaction_start` to `compaction_end`. False while `retrying` waits for the caller's turn. */
  isCompacting: z.boolean(),
  draft: z.enum(["none", "preparing", "ready"]),
  version: z.int(),
  leafId: z.string().nullable(),
  contextTokens: z.int(),
  contextWindow: z.int().nullable(),
  limit: z.int().nullable(),
  format: formatNameSchema.nullable(),
  model: z.string().nullable(),
  /** Messages in the context. */
  messageCount: z.int(),
  /** Entries in the log, on all branches. */
  entryCount: z.int(),
  compactionId: z.string().nullable(),
  /** How many summaries have been undone. */
  undos: z.int(),
  /** How many texts have been redacted. When it rises, drop what was read of the session before. */
  redactions: z.int(),
  degraded: z.boolean(),
  /** No summary has been written since `lastFailure`. */
  failing: z.boolean(),
  /** Automatic compaction waits for the next message, or for `resume`. */
  paused: z.boolean(),
  lastFailure: z.object({ kind: failureKindSchema, message: z.string(), at: z.number() }).optional(),
  /** At the summary that is being written. It has `dueAt` until a worker starts it. */
  attempt: z.object({ number: z.int(), outOf: z.int(), dueAt: z.number().optional() }).optional(),
  autoCompactionEnabled: z.boolean(),
  skipBranchSummaryPrompt: z.boolean(),
  /** Without one, summaries are extractive, and only hooks read `customInstructions`. */
  hasSummarizerModel: z.boolean(),
  metadata: z.record(z.string(), z.unknown()),
  createdAt: z.number(),
  updatedAt: z.number(),
});
export type SessionStatus = z.infer<typeof sessionStatusSchema>;

export const sessionPageSchema = z.object({
  sessions: z.array(sessionStatusSchema),
  nextCursor: z.string().nullable(),
});
export type SessionPage = z.infer<typeof sessionPageSchema>;

export const appendResultSchema = z.object({
  version: z.int(),
  entryIds: z.array(z.string()),
  contextTokens: z.int(),
});
export type AppendResult = z.infer<typeof appendResultSchema>;

export const warningSchema = z.enum([
  "window_unknown",
  "compaction_off",
  "compaction_paused",
  "compaction_running",
  "messages_shortened",
  "messages_repaired",
  "attachments_removed",
  "unknown_content_removed",
  "reasoning_removed",
  "provider_cuts_input",
]);
export type Warning = z.infer<typeof warningSchema>;

const contextFields = z.object({
  system: z.union([z.string(), z.array(z.unknown())]).optional(),
  tokens: z.int(),
  version: z.int(),
  /** The context opens with a summary. */
  compacted: z.boolean(),
  degraded: z.boolean(),
  /** How many of the session's summaries have been undone, if any. When it rises, drop summaries kept from before. */
  undos: z.int().optional(),
  overLimit: z.boolean(),
  waitedMs: z.number(),
  warnings: z.array(warningSchema),
  /** Names the branch that it was built from, for recall. Absent if that is empty. */
  branch: z.string().optional(),
  /** From `POST /context`, once a text has been redacted: the request's fields that held one, to send in their place. */
  redacted: z
    .object({
      system: z.union([z.string(), z.array(z.unknown())]).optional(),
      tools: z.array(z.unknown()).optional(),
    })
    .optional(),
  /** From `POST /context`: the next request's `after`. */
  cursor: z.string().optional(),
});

export const contextSchema = contextFields.extend({ messages: z.array(messageSchema) });
export type Context = z.infer<typeof contextSchema>;

/**
 * The context is: the history's leading system messages, its messages at the indexes in `ahead`, `summaryMessage`
 * if there is one, then the history from index `keepFrom`. Each replacement's `messages` (none, one or several)
 * stand in for its `index`.
 */
export const contextPlanSchema = contextFields.extend({
  /** Only for a request with `takesAhead`. */
  ahead: z.array(z.int()).optional(),
  summaryMessage: messageSchema.nullable(),
  keepFrom: z.int(),
  replacements: z.array(z.object({ index: z.int(), messages: z.array(messageSchema) })),
});
export type ContextPlan = z.infer<typeof contextPlanSchema>;
export type PlanChanges = Pick<ContextPlan, "ahead" | "summaryMessage" | "keepFrom" | "replacements">;

export const compactionResultSchema = z.object({
  summary: z.string(),
  firstKeptEntryId: z.string(),
  tokensBefore: z.int(),
  estimatedTokensAfter: z.int(),
  usage: summaryUsageSchema.optional(),
  details: summaryDetailsSchema,
});
export type CompactionResult = z.infer<typeof compactionResultSchema>;

/** `places` counts the stored copies, those in summaries and drafts too. */
export const redactResultSchema = z.object({ places: z.int() });
export type RedactResult = z.infer<typeof redactResultSchema>;

export const abortResultSchema = z.object({ aborted: z.boolean() });
export type AbortResult = z.infer<typeof abortResultSchema>;

export const errorKindSchema = z.enum([
  "overflow",
  "rate_limit",
  "quota",
  "output_cap",
  "stale_reasoning",
  "other",
]);
export type ErrorKind = z.infer<typeof errorKindSchema>;

export const overflowResultSchema = z.object({ willRetry: z.boolean(), kind: errorKindSchema });
export type OverflowResult = z.infer<typeof overflowResultSchema>;

export const navigateResultSchema = z.object({
  cancelled: z.boolean(),
  aborted: z.boolean().optional(),
  leafId: z.string().nullable(),
  editorText: z.string().optional(),
  summaryEntry: entrySchema.optional(),
});
export type NavigateResult = z.infer<typeof navigateResultSchema>;

export const entryPageSchema = z.object({ entries: z.array(entrySchema), nextCursor: z.string().nullable() });
export type EntryPage = z.infer<typeof entryPageSchema>;

export const entryTextSchema = z.object({
  entryId: z.string(),
  text: z.string(),
  totalCharacters: z.int(),
  nextOffset: z.int().nullable(),
});
export type EntryText = z.infer<typeof entryTextSchema>;

export const recallResultSchema = z.object({
  hits: z.array(
    z.object({
      entryId: z.string(),
      role: z.string(),
      excerpt: z.string(),
      score: z.number(),
      /** How much of the message the model is sent: all, a shortened form, a quote in the summary's journal or ledger, or none. */
      inContext: z.enum(["whole", "shortened", "journal", "ledger", "no"]),
    }),
  ),
});
export type RecallResult = z.infer<typeof recallResultSchema>;

/** A tenant's totals since it began, and its summarizer tokens in the current UTC day. */
export const tenantUsageSchema = z.object({
  compactions: z.number(),
  /** They are not among `compactions`, unless they commit a draft. */
  folds: z.number(),
  draftHits: z.number(),
  draftsUnused: z.number(),
  degraded: z.number(),
  failed: z.number(),
  waits: z.number(),
  waitedMs: z.number(),
  summarizerTokens: z.number(),
  summarizerTokensToday: z.number(),
});
export type TenantUsage = z.infer<typeof tenantUsageSchema>;

export const errorBodySchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
