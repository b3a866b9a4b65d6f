export * from "./errors/classify-provider-error.ts";
export * from "./files/read-conversation-file.ts";
export * from "./format-named.ts";
export * from "./pi/read-pi-session.ts";
export type { PiSession } from "./pi/session-reader.ts";
export * from "./pi/to-pi-entries.ts";
export * from "./tokens/count-text.ts";
export * from "./tokens/known-window.ts";
export * from "./tokens/read-usage.ts";
