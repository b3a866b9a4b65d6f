import type { BranchSummaryEntry, CompactionEntry } from "@turnfold/core";
import { operatorMessageOf } from "@turnfold/protocol";
import type { HookContext } from "../hooks/hook-types.ts";
import { execute } from "../log/execute.ts";
import type { SessionReader } from "../log/session-reader.ts";

/** Tells the hooks of the oldest end that they have not heard of. A handler that keeps failing is given up on. */
export async function runNotifyJob(reader: SessionReader, signal: AbortSignal): Promise<void> {
  const { runtime, ref } = reader;
  const {
    positions: [position],
    attempt,
  } = reader.state.notices;
  if (position === undefined) return;

  const failed = await notify(reader, position, signal).then(
    () => false,
    (error: unknown) => {
      const session = { tenant: ref.tenant, id: ref.id };
      runtime.observe({
        type: "background_error",
        session,
        during: "a hook",
        errorMessage: operatorMessageOf(error),
      });
      return true;
    },
  );
  await execute<"noteHooksTold">(runtime, ref, { type: "noteHooksTold", position, attempt, failed });
}

async function notify(reader: SessionReader, position: number, signal: AbortSignal): Promise<void> {
  const {
    runtime: { hooks },
    ref,
  } = reader;
  const event = await reader.eventAt(position);
  const contextFor = (operationId: string): HookContext => ({
    tenant: ref.tenant,
    sessionId: ref.id,
    operationId,
    signal,
  });

  if (event.type === "navigation_ended") {
    const { newLeafId, oldLeafId, summaryPosition, navigationId } = event;
    const summaryEntry = summaryPosition
      ? ((await reader.entryAt(summaryPosition)).entry as BranchSummaryEntry)
      : undefined;
    const fromExtension = summaryEntry?.fromHook ?? false;
    await hooks.emit(
      "session_tree",
      { newLeafId, oldLeafId, summaryEntry, fromExtension },
      contextFor(navigationId),
    );
  }
  if (event.type !== "compaction_ended") return;
  const { run, willRetry, entryPosition, outcome, failure, fromHook = false } = event;
  const shared = { reason: run.reason, willRetry, fromExtension: fromHook };
  if (entryPosition) {
    const compactionEntry = (await reader.entryAt(entryPosition)).entry as CompactionEntry;
    await hooks.emit("session_compact", { ...shared, compactionEntry }, contextFor(run.id));
  } else {
    await hooks.emit(
      "session_compact_failed",
      { ...shared, errorMessage: failure?.message, aborted: outcome !== "failed" },
      contextFor(run.id),
    );
  }
}
