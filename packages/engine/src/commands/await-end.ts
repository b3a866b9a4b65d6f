import {
  type CompactionEnded,
  endCompaction,
  endNavigation,
  type Failure,
  type NavigationEnded,
} from "@turnfold/core";
import { followLog } from "../log/follow-log.ts";
import { sessionNotFound } from "../log/load-session.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { transact } from "../log/transact.ts";

const POLL_MS = 1000;
const NO_WORKER_AFTER_MS = 30_000;
const NO_WORKER: Failure = {
  code: "summarizer_failed",
  message: "No worker is running. Start one with `turnfold worker`",
};

/** A compaction or a navigation, with the session as it was at some time before its end. */
export interface Operation {
  id: string;
  reader: SessionReader;
}

/** The operation's end event, or `undefined` after `withinMs`. Throws if the caller leaves or the session goes. */
export async function awaitEnd(
  { id, reader }: Operation,
  withinMs: number,
  caller?: AbortSignal,
): Promise<CompactionEnded | NavigationEnded | undefined> {
  const timeout = AbortSignal.timeout(Math.max(1, Math.ceil(withinMs)));
  const signal = caller ? AbortSignal.any([caller, timeout]) : timeout;
  for await (const event of followLog(reader.runtime, reader.ref, {
    after: reader.state.version,
    pollMs: POLL_MS,
    signal,
  })) {
    if (event.type === "compaction_ended" && event.run.id === id) return event;
    if (event.type === "navigation_ended" && event.navigationId === id) return event;
  }
  caller?.throwIfAborted();
  if (!timeout.aborted) throw sessionNotFound();
  return undefined;
}

/** Waits as long as a job takes. With no worker to run it, the operation fails rather than hold the session. */
export async function awaitJob(
  operation: Operation,
  caller?: AbortSignal,
): Promise<CompactionEnded | NavigationEnded> {
  const { runtime, ref } = operation.reader;
  for (;;) {
    const end = await awaitEnd(operation, NO_WORKER_AFTER_MS, caller);
    if (end) return end;
    if ((await runtime.store.queue.stats()).workers > 0) continue;
    await transact(runtime, ref, async (transaction) => {
      const { decision } = transaction;
      const { run, navigation, task } = decision.state;
      if (task?.deadline !== undefined && task.deadline > decision.now) return;
      if (run?.id === operation.id) endCompaction(decision, { outcome: "failed", failure: NO_WORKER });
      if (navigation?.id === operation.id) endNavigation(decision, { outcome: "failed", failure: NO_WORKER });
      await transaction.settle();
    });
  }
}
