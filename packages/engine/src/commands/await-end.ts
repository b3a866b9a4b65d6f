import type { CompactionEnded, Failure, NavigationEnded, Operation } from "@turnfold/core";
import { execute } from "../log/execute.ts";
import { followLog } from "../log/follow-log.ts";
import { sessionNotFound } from "../log/read-events.ts";
import type { SessionReader } from "../log/session-reader.ts";

const POLL_MS = 1000;
const NO_WORKER_AFTER_MS = 30_000;
const NO_WORKER: Failure = {
  code: "summarizer_failed",
  message: "No worker is running. Start one with `turnfold worker`",
};

/**
 * The operation's end event, or `undefined` after `withinMs`. `reader` is the session at some time before that
 * end. Throws if the caller leaves or the session goes.
 */
export async function awaitEnd(
  { runtime, ref, state }: SessionReader,
  { id }: Operation,
  withinMs: number,
  caller?: AbortSignal,
): Promise<CompactionEnded | NavigationEnded | undefined> {
  const timeout = AbortSignal.timeout(Math.max(1, Math.ceil(withinMs)));
  const signal = caller ? AbortSignal.any([caller, timeout]) : timeout;
  for await (const event of followLog(runtime, ref, { after: state.version, pollMs: POLL_MS, signal })) {
    if (event.type === "compaction_ended" && event.run.id === id) return event;
    if (event.type === "navigation_ended" && event.navigationId === id) return event;
  }
  caller?.throwIfAborted();
  if (!timeout.aborted) throw sessionNotFound();
  return undefined;
}

/** Waits as long as a job takes. With no worker to run it, the operation fails rather than hold the session. */
export async function awaitJob(
  reader: SessionReader,
  operation: Operation,
  caller?: AbortSignal,
): Promise<CompactionEnded | NavigationEnded> {
  const { runtime, ref } = reader;
  const { id: operationId, threadId } = operation;
  for (;;) {
    const end = await awaitEnd(reader, operation, NO_WORKER_AFTER_MS, caller);
    if (end) return end;
    if ((await runtime.store.queue.stats()).workers > 0) continue;
    await execute<"abandonOperation">(runtime, ref, {
      type: "abandonOperation",
      threadId,
      operationId,
      failure: NO_WORKER,
    });
  }
}
