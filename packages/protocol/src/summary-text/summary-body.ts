import { parseCompactionSummary } from "./parse-compaction-summary.ts";
import { splitTrailingBlock } from "./tagged-block.ts";

/** The sections alone: what a model may revise. The ledger and the file lists are rebuilt by code. */
export function summaryBody(text: string): string {
  return splitTrailingBlock(parseCompactionSummary(text).body, "ledger").before;
}
