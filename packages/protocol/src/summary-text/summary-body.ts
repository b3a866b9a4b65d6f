import { parseCompactionSummary } from "./parse-compaction-summary.ts";
import { splitTaggedEnd } from "./tagged-lines.ts";

/** The sections alone: what a model may revise. The ledger and the file lists are rebuilt by code. */
export function summaryBody(text: string): string {
  return splitTaggedEnd(parseCompactionSummary(text).body, "ledger").before;
}
