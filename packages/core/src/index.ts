export * from "./entries/clip-text.ts";
export * from "./entries/entry-types.ts";
export * from "./entries/view-text.ts";
export * from "./format.ts";
export * from "./ledger/index.ts";
export * from "./summary/index.ts";
export * from "./tokens/count-view.ts";
