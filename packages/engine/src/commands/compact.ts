import {
  appraise,
  type CompactionEnded,
  type Failure,
  planManualCut,
  startManual,
  startOrJoinAutomatic,
} from "@turnfold/core";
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
import { whenReady } from "./when-ready.ts";

export async function compact(
  runtime: Runtime,
  id: string,
  request: CompactRequest,
  { signal }: CallOptions,
): Promise<CompactionResult> {
  const { reason = "manual", maxWaitMs, customInstructions, firstKeptEntryId, dryRun } = request;
  if (reason !== "manual" && (customInstructions || firstKeptEntryId || dryRun)) {
    throw new TurnfoldError(
      "invalid_request",
      "reason: only a manual compaction takes customInstructions, firstKeptEntryId or dryRun",
    );
  }
  if (dryRun) return preview(runtime, id, request);
  const operation = await transact(runtime, { id }, async (transaction) => {
    const decision = await transaction.withPath();
    const runId =
      reason === "manual" ? startManual(decision, request) : startOrJoinAutomatic(decision, reason);
    return { id: runId, reader: transaction.reader };
  });
  if (reason !== "manual") {
    await whenReady(
      runtime,
      { ...operation.reader.ref, mostlyReads: true },
      { signal, maxWaitMs },
      {
        advance: async ({ decision }) => ({ blocked: decision.state.run?.id === operation.id }),
        answer: () => {},
      },
    );
  }
  const { entryPosition, outcome, failure } = (await awaitJob(operation, signal)) as CompactionEnded;
  if (entryPosition) return compactionResultAt(operation.reader, entryPosition);
  if (outcome === "shortened")
    throw new TurnfoldError("nothing_to_compact", "No summary would make the context smaller");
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
