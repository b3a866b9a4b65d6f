import type { ReportedUsage } from "@turnfold/core";
import { isObject } from "@turnfold/protocol/json";
import { readUsage } from "./read-usage.ts";

/** As `readUsage`, but with reasoning and with every pass over the context. No context holds those, but they are billed. */
export function readBilledUsage(usage: unknown): ReportedUsage | undefined {
  if (!isObject(usage)) return undefined;
  const { iterations, ...totals } = usage;
  const read = readUsage(totals);
  if (!read) return undefined;
  const countOf = (value: unknown): number =>
    Number.isSafeInteger(value) ? Math.max(0, value as number) : 0;
  const output = Math.max(
    read.output + countOf(totals.thoughtsTokenCount),
    countOf(totals.completion_tokens),
    countOf(totals.total_tokens) - read.input,
  );
  return {
    ...read,
    output,
    ...(Array.isArray(iterations) && iterations.length > 1 && { mayBeSummed: true }),
  };
}
