import { isDegraded, isLoggedCompaction, type LoggedEntry, wasUndone } from "@turnfold/core";
import { type CompactionMark, summaryDetailsSchema } from "@turnfold/protocol";
import type { SessionReader } from "../log/session-reader.ts";

const markDetailsSchema = summaryDetailsSchema
  .pick({ reason: true, estimatedTokensAfter: true, fromDraft: true })
  .strip()
  .extend({ method: summaryDetailsSchema.shape.method.optional().catch(undefined) });

/** `undefined` for an entry that is no compaction. */
export function compactionMarkOf({ state }: SessionReader, logged: LoggedEntry): CompactionMark | undefined {
  if (!isLoggedCompaction(logged)) return undefined;
  const { firstKeptEntryId, tokensBefore, details } = logged.entry;
  // Hooks and imported files may put anything in `details`.
  const known = markDetailsSchema.safeParse(details).data;
  const isFold = known?.method === "fold";
  return {
    firstKeptEntryId,
    tokensBefore,
    tokensAfter: known?.estimatedTokensAfter,
    reason: known?.reason,
    degraded: isDegraded(logged),
    isFold,
    hasNewSummary: !isFold || known.fromDraft === true,
    isUndone: wasUndone(logged, state),
  };
}
