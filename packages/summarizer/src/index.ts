export { filesOf } from "./compaction/summary-details.ts";
export { spanMessagesOf, splitTurn } from "./compaction/summary-request.ts";
export { writeBranchSummary } from "./compaction/write-branch-summary.ts";
export { writeCompaction } from "./compaction/write-compaction.ts";
export { writeFold } from "./compaction/write-fold.ts";
export { writeCompactionUnread } from "./compaction/write-unread.ts";
export { writeCompactionWithoutModel } from "./compaction/write-without-model.ts";
export { giveWay, mapInSlices } from "./map-in-slices.ts";
export { countSummarizerInput } from "./model/count-input.ts";
export { createModelSummarizer } from "./model/create-model-summarizer.ts";
export type { ModelSummarizerOptions } from "./model/endpoint.ts";
export { planMerge } from "./model/merge-notes.ts";
export { SUMMARY_PROVIDERS } from "./model/transport/transport.ts";
export { summarizeWithin } from "./summarize-within.ts";
export { type Summarizer, SummarizerError, type SummaryRequest, type WrittenSummary } from "./summarizer.ts";
export { journalEntryIds } from "./summary/read-parts.ts";
export type { Reservation, TokenBudget } from "./token-budget.ts";

export { piecesOf } from "./pieces-of.ts";
