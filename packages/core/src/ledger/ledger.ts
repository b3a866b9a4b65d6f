export const LEDGER_VERSION = 1;

/** What code, not a model, carries from one compaction to the next. Plain JSON of bounded size. */
export interface Ledger {
  version: typeof LEDGER_VERSION;
  /** Oldest first. */
  userMessages: UserMessage[];
  groups: NameGroup[];
  /** Oldest first. */
  errors: LedgerError[];
}

export interface UserMessage {
  entryId: string;
  /** Word for word, but for a note in place of what was clipped. */
  text: string;
}

/** Exact names, with the file or tool that showed them. */
export interface NameGroup {
  source: string;
  entryId: string;
  names: string[];
  /** For each name, how likely it is to be needed again, as a score from 0 to 99. */
  scores: number[];
}

export interface LedgerError {
  entryId: string;
  source: string;
  text: string;
}
