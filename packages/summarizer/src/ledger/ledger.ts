import type { PackedSource } from "./name-group.ts";

export const LEDGER_VERSION = 1;
/** The ledger's size limit as JSON. Every compaction stores a ledger, and no summary can show much more than this. */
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
  /** The user's exact words, with a marker wherever some were clipped. */
  text: string;
  clipped?: true;
}

export interface LedgerError {
  entryId: string;
  source: string;
  text: string;
}
