export type * from "./span.ts";
export * from "./compose-summary.ts";
export { collectFileLists, readFileLists } from "./file-lists.ts";
export type { FileTools } from "./file-tools.ts";
export * from "./parse-compaction-summary.ts";
export * from "./summary-body.ts";
export * from "./tool-exchanges.ts";
export * from "./pasted-summary.ts";
