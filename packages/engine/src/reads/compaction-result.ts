import type { CompactionEntry } from "@turnfold/core";
import type { CompactionResult, SummaryDetails } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";

/** The parts stay in the entry, as does format 1's ledger. The summary holds them as text already. */
export function publicDetails({
  parts: _parts,
  ledger: _ledger,
  ...details
}: SummaryDetails): SummaryDetails {
  return details;
}

export async function compactionResultAt(reader: SessionReader, position: number): Promise<CompactionResult> {
  const { summary, firstKeptEntryId, tokensBefore, usage, details } = (await reader.entryAt(position))
    .entry as CompactionEntry & { details: SummaryDetails };
  return {
    summary,
    firstKeptEntryId,
    tokensBefore,
    estimatedTokensAfter: details.estimatedTokensAfter!,
    usage,
    details: publicDetails(details),
  };
}
