import { appraise, type CompactionEnded, type Failure, planManualCut } from "@turnfold/core";
import {
  type CallOptions,
  type CompactionResult,
  type CompactRequest,
  TurnfoldError,
} from "@turnfold/protocol";
import { writeWithoutModel } from "../jobs/degrade-run.ts";
import { execute } from "../log/execute.ts";
import { openSession } from "../log/open-session.ts";
import { acrossRedactions } from "../log/read-session.ts";
import { compactionResultAt, publicDetails } from "../reads/compaction-result.ts";
import type { Runtime } from "../runtime.ts";
import { awaitJob } from "./await-end.ts";
import { waitOut } from "./when-ready.ts";

export async function compactSession(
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
  const { answer: operation, before } = await execute<"compact">(
    runtime,
    { id },
    { type: "compact", request },
  );
  if (reason !== "manual") await waitOut(before, operation, { signal, maxWaitMs });
  const { entryPosition, outcome, failure } = (await awaitJob(before, operation, signal)) as CompactionEnded;
  if (entryPosition) return acrossRedactions(before, (reader) => compactionResultAt(reader, entryPosition));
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
  const thread = await reader.loadThread();
  const finished = await writeWithoutModel(reader, thread, planManualCut(thread, request.firstKeptEntryId));
  return {
    summary: finished.summary,
    firstKeptEntryId: finished.cut.firstKeptEntryId,
    tokensBefore: thread.gauge.tokens,
    estimatedTokensAfter: appraise(thread, finished).estimatedTokensAfter,
    details: publicDetails(finished.details),
  };
}
