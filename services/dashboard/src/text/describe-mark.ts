import type { CompactionMark } from "@turnfold/protocol";
import { tokenChange } from "./quantities.ts";

export function describeMark(mark: CompactionMark): string {
  const { tokensBefore, tokensAfter, reason, degraded, isFold, hasNewSummary, isUndone } = mark;
  const change = `${isFold ? "Folded" : "Compacted"} ${tokenChange(tokensBefore, tokensAfter)} tokens`;
  // Every fold has the same reason.
  const cause = isFold ? hasNewSummary && "with a new summary" : reason;
  return [change, cause, degraded && "degraded", isUndone && "undone"].filter(Boolean).join(" · ");
}
