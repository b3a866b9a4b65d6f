export { filesOf } from "./compaction/summary-details.ts";
export { spanMessagesOf, splitTurn } from "./compaction/summary-request.ts";
export { writeBranchSummary } from "./compaction/write-branch-summary.ts";
export { writeCompaction } from "./compaction/write-compaction.ts";
export { createExtractiveSummarizer, summarizeExtractively } from "./extractive/summarize-extractively.ts";
export { mapInSlices } from "./map-in-slices.ts";
export { createModelSummarizer } from "./model/create-model-summarizer.ts";
export type { ModelSummarizerOptions } from "./model/endpoint.ts";
export { type Summarizer, SummarizerError, type SummaryRequest, type WrittenSummary } from "./summarizer.ts";
