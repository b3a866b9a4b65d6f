import { z } from "zod";

const tokenSettings = {
  reserveTokens: z.int().nonnegative().optional(),
  keepRecentTokens: z.int().nonnegative().optional(),
  maxContextTokens: z
    .union(
      [z.int().min(1000), z.string().regex(/^(100|[1-9]\d?(\.\d+)?)%$/)],
      'must be 1000 or more, or a share of the window such as "60%"',
    )
    .optional(),
};

const price = z.number().nonnegative().optional();

/** Unknown keys are dropped rather than refused, so that a Pi `settings.json` is accepted as it is. */
export const settingsSchema = z.object({
  compaction: z
    .object({
      enabled: z.boolean().optional(),
      ...tokenSettings,
      modelOverrides: z.record(z.string(), z.object(tokenSettings)).optional(),
      keptReasoning: z.enum(["drop", "keep"]).optional(),
      drafts: z.boolean().optional(),
      fold: z.union([z.boolean(), z.literal("auto")], 'must be true, false or "auto"').optional(),
      maxWaitMs: z.int().min(0).max(600_000).optional(),
      /** Tool names, added to the defaults. */
      fileTools: z
        .object({ read: z.array(z.string()).optional(), modify: z.array(z.string()).optional() })
        .optional(),
    })
    .optional(),
  /** Dollars a million tokens. Those that are left out are the model's. */
  prices: z
    .object({ input: price, cacheRead: price, cacheWrite: price, output: price, cacheSeconds: price })
    .optional(),
  branchSummary: z.object({ skipPrompt: z.boolean().optional() }).optional(),
  retry: z
    .object({
      enabled: z.boolean().optional(),
      maxRetries: z.int().min(0).max(100).optional(),
      baseDelayMs: z.int().nonnegative().optional(),
      attemptTimeoutMs: z.int().positive().max(3_600_000).optional(),
    })
    .optional(),
});
export type Settings = z.infer<typeof settingsSchema>;
