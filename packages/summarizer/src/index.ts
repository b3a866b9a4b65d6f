export * from "./extractive/summarize-extractively.ts";
export * from "./model/create-model-summarizer.ts";
export type { ModelSummarizerOptions } from "./model/endpoint.ts";
export type { ClassifyError } from "./model/read-failure.ts";
export * from "./summarizer.ts";
