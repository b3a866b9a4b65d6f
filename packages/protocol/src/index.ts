export * from "./access.ts";
export * from "./dashboard.ts";
export * from "./entries.ts";
export * from "./errors.ts";
export type * from "./events.ts";
export * from "./parse.ts";
export * from "./pi-web.ts";
export * from "./requests.ts";
export * from "./responses.ts";
export type * from "./session-service.ts";
export * from "./settings.ts";
export { readFileLists, tidyFileLists } from "./summary-text/file-lists.ts";
export {
  parseCompactionSummary,
  type FileLists,
  type ParsedSummary,
} from "./summary-text/parse-compaction-summary.ts";
export { summaryBody } from "./summary-text/summary-body.ts";
export { escapeSummaryTags, taggedLines } from "./summary-text/tagged-lines.ts";
export type * from "./view.ts";
