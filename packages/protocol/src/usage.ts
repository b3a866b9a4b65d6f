import { z } from "zod";
import { tenantUsageSchema } from "./responses.ts";

const daySchema = z.iso.date("must be a day such as 2030-01-31");

/** UTC days, both included. `to` defaults to today, and `from` to `to`. */
export const usageQuerySchema = z.object({ from: daySchema.optional(), to: daySchema.optional() });
export type UsageQuery = z.infer<typeof usageQuerySchema>;

/** `null` if the price of any call in it is unknown. */
const dollarsSchema = z.number().nullable();

const spendingSchema = z.object({
  calls: z.int(),
  /** Neither read from the prompt cache nor written to it. */
  input: z.int(),
  cacheRead: z.int(),
  cacheWrite: z.int(),
  output: z.int(),
  dollars: dollarsSchema,
});

export const costSchema = z.object({
  agent: spendingSchema,
  summarizer: spendingSchema,
  /** The agent's and the summarizer's. */
  dollars: dollarsSchema,
  /** An estimate. */
  dollarsWithoutTurnfold: dollarsSchema,
  /** The difference of those two. It may be negative. */
  dollarsSaved: dollarsSchema,
});
export type Cost = z.infer<typeof costSchema>;

/** How `dollarsWithoutTurnfold` was worked out, in a few sentences. */
const methodSchema = z.string();

export const sessionCostSchema = costSchema.extend({ method: methodSchema });
export type SessionCost = z.infer<typeof sessionCostSchema>;

/** `model` is `null` for calls that named none. */
export const usageDaySchema = costSchema.extend({ day: daySchema, model: z.string().nullable() });
export type UsageDay = z.infer<typeof usageDaySchema>;

export const usageReportSchema = tenantUsageSchema.extend({
  from: daySchema,
  to: daySchema,
  /** A row for each day and model that had a call, oldest first. */
  days: z.array(usageDaySchema),
  /** The sum of `days`. */
  total: costSchema,
  method: methodSchema,
});
export type UsageReport = z.infer<typeof usageReportSchema>;
