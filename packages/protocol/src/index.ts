export * from "./entries.ts";
export * from "./errors.ts";
export type * from "./events.ts";
export * from "./parse.ts";
export * from "./requests.ts";
export * from "./responses.ts";
export type * from "./session-service.ts";
export * from "./settings.ts";
export type * from "./view.ts";
