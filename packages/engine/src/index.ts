export * from "./config.ts";
export type * from "./ports/job-queue.ts";
export type * from "./ports/observer.ts";
export type * from "./ports/session-log.ts";
export type * from "./ports/store.ts";
