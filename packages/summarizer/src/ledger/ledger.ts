import type { PackedSource } from "./name-group.ts";

export const LEDGER_VERSION = 1;
/** Of JSON. Every compaction entry stores a ledger, and this is about what the largest summary can show. */
export const MAX_BYTES = 36_000;

/** What code, not a model, carries from one compaction to the next. Plain JSON of bounded size. */
export interface Ledger {
  version: typeof LEDGER_VERSION;
  /** Oldest first. */
  userMessages: UserMessage[];
  sources: PackedSource[];
  /** Oldest first. */
  errors: LedgerError[];
}

export interface UserMessage {
  entryId: string;
  /** Word for word, but for a mark in place of each stretch that was clipped. */
  text: string;
  clipped?: true;
}

export interface LedgerError {
  entryId: string;
  source: string;
  text: string;
}
