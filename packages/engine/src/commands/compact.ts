import { appraise, type CompactionEnded, type Failure, planManualCut, startManual } from "@turnfold/core";
import {
  type CallOptions,
  type CompactionResult,
  type CompactRequest,
  TurnfoldError,
} from "@turnfold/protocol";
import { openSession } from "../log/open-session.ts";
import { transact } from "../log/transact.ts";
import { compactionResultAt, publicDetails } from "../reads/compaction-result.ts";
import type { Runtime } from "../runtime.ts";
import { writeExtractively } from "../summaries/degrade.ts";
import { awaitJob } from "./await-end.ts";

export async function compact(
  runtime: Runtime,
  id: string,
  request: CompactRequest,
  { signal }: CallOptions,
): Promise<CompactionResult> {
  if (request.dryRun) return preview(runtime, id, request);
  const operation = await transact(runtime, { id }, async (transaction) => ({
    id: startManual(await transaction.withPath(), request),
    reader: transaction.reader,
  }));
  const { entryPosition, outcome, failure } = (await awaitJob(operation, signal)) as CompactionEnded;
  if (entryPosition) return compactionResultAt(operation.reader, entryPosition);
  const stopped: Failure = {
    code: "cancelled",
    message: outcome === "aborted" ? "The compaction was aborted" : "A hook cancelled the compaction",
  };
  const { code, message } = failure ?? stopped;
  throw new TurnfoldError(code, message);
}

async function preview(runtime: Runtime, id: string, request: CompactRequest): Promise<CompactionResult> {
  const reader = await openSession(runtime, id);
  const decision = await reader.inspect();
  const candidate = await writeExtractively(
    reader,
    decision,
    planManualCut(decision, request.firstKeptEntryId),
  );
  return {
    summary: candidate.summary,
    firstKeptEntryId: candidate.cut.firstKeptEntryId,
    tokensBefore: decision.gauge.tokens,
    estimatedTokensAfter: appraise(decision, candidate).estimatedTokensAfter,
    details: publicDetails(candidate.details),
  };
}
