export * from "./build-ledger.ts";
export type { Ledger } from "./ledger.ts";
export * from "./read-ledger.ts";
