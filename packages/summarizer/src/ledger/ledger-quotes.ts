import { splitSummary } from "@turnfold/protocol";
import { citation } from "../summary/render-words.ts";

/** Whether a summary's ledger quotes an entry. Its stored parts cannot tell, since they hold more than had room. */
export const ledgerQuotes = (summary: string, entryId: string): boolean =>
  splitSummary(summary).ledger.includes(citation(entryId));
