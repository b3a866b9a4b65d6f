export * from "./summarizer.ts";
