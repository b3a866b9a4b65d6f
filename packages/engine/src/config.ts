import { settingsSchema, tenantNameSchema } from "@turnfold/protocol";
import { SUMMARY_PROVIDERS } from "@turnfold/summarizer";
import { z } from "zod";

const MEGABYTE = 1024 * 1024;

export const DEFAULT_LIMITS = {
  bodyBytes: 64 * MEGABYTE,
  importBytes: 512 * MEGABYTE,
  nesting: 100,
  bodyValues: 2_000_000,
  requestMessages: 50_000,
  messageValues: 100_000,
  sessionBytes: 2048 * MEGABYTE,
  sessionEntries: 1_000_000,
  requestsPerMinute: 600_000,
  dashboardReadsPerMinute: 6000,
  concurrentJobs: 64,
  summarizerTokensPerDay: 500_000_000,
  upstreamTokensPerDay: 500_000_000,
};
export type Limits = typeof DEFAULT_LIMITS;

const limitsSchema = z.strictObject(
  Object.fromEntries(
    Object.keys(DEFAULT_LIMITS).map((name) => [name, z.int().positive().exactOptional()]),
  ) as Record<keyof Limits, z.ZodExactOptional<z.ZodInt>>,
);

/** `apiKeyEnv` names an environment variable, which keeps the secret out of the file. */
const endpointSchema = z.strictObject({
  baseUrl: z.url({ protocol: /^https?$/ }).optional(),
  apiKey: z.string().optional(),
  apiKeyEnv: z.string().optional(),
});

const writtenByTurnfold = z.never("is written by Turnfold, and cannot be set").optional();

const summarizerSchema = endpointSchema.extend({
  provider: z.enum(SUMMARY_PROVIDERS).optional(),
  model: z.string().min(1).nullable().optional(),
  contextWindow: z.int().min(1000).optional(),
  prices: settingsSchema.shape.prices,
  headers: z
    .record(
      z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "must be a header's name"),
      z.string().regex(/^[\t -~]*$/, "must be one line of ASCII"),
    )
    .optional(),
  body: z
    .looseObject({
      model: writtenByTurnfold,
      messages: writtenByTurnfold,
      system: writtenByTurnfold,
      stream_options: writtenByTurnfold,
      stream: z.boolean().optional(),
      max_tokens: z.int().positive().optional(),
      max_completion_tokens: z.int().positive().optional(),
    })
    .optional(),
});

export const tenantSchema = settingsSchema.extend({
  /** The same keys as above, for files that prefer them grouped. */
  settings: settingsSchema.optional(),
  summarizer: summarizerSchema.optional(),
  upstream: endpointSchema
    .extend({ anthropic: endpointSchema.optional(), models: z.array(z.string().min(1)).optional() })
    .optional(),
  limits: limitsSchema.optional(),
  /** For sessions that are made from now on. A tenant's `null` lifts the server's. */
  ttlSeconds: z.int().positive().nullish(),
});
export type TenantSection = z.infer<typeof tenantSchema>;

export const configSchema = tenantSchema.extend({
  extensions: z.array(z.string()).optional(),
  contextCacheBytes: z.int().positive().optional(),
  hookTimeoutMs: z.int().positive().optional(),
  tenants: z.record(tenantNameSchema, tenantSchema).optional(),
});
export type Config = z.infer<typeof configSchema>;

/** The tenant that is served until a key exists, and in process. */
export const DEFAULT_TENANT = "default";
