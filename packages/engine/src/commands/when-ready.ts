import {
  type Answer,
  type HistoryWait,
  type Operation,
  type Patience,
  threadWithId,
  type Wait,
} from "@turnfold/core";
import type { CallOptions } from "@turnfold/protocol";
import { isSummarizerDown, noteVainWait } from "../jobs/breaker.ts";
import { degradeRun } from "../jobs/degrade-run.ts";
import { type CommandSource, execute, type Target } from "../log/execute.ts";
import { isNotFound } from "../log/incarnations.ts";
import { assertWhole } from "../log/path-budget.ts";
import { SessionReader } from "../log/session-reader.ts";
import type { Runtime } from "../runtime.ts";
import { report } from "../usage/totals.ts";
import { awaitEnd } from "./await-end.ts";

/** Requests that keep revising each other's messages could each start one compaction after another. */
const MOST_WAITS = 20;

export interface WaitLimits extends CallOptions {
  maxWaitMs?: number | undefined;
}

/**
 * Executes a command until it no longer answers that it must wait. It waits up to `maxWaitMs` in all, and then,
 * where the machine allows it, degrades the compaction.
 */
export async function whenReady<Type extends "followHistory" | "readContext" | "checkOperation">(
  runtime: Runtime,
  target: Target,
  limits: WaitLimits,
  commandFor: (patience: Patience, earlier: HistoryWait | undefined) => CommandSource<Type>,
): Promise<Exclude<Answer<Type>, Wait>> {
  const patience = { waitedMs: 0, hasWaited: false, timeIsUp: false };
  let wait: HistoryWait | undefined;
  let timedOut = false;
  for (let waits = 1; ; waits++) {
    const { answer, before, after } = await execute(runtime, target, commandFor(patience, wait));
    const { ref } = before;
    const { waitedMs } = patience;
    if (!("waitFor" in answer)) {
      if (before.hasAbridged) assertWhole(answer);
      if (waitedMs > 0)
        await report(runtime, { type: "waited", session: { tenant: ref.tenant, id: ref.id }, waitedMs });
      return answer as Exclude<Answer<Type>, Wait>;
    }
    wait = answer as HistoryWait;
    const { waitFor, mayDegrade, settings } = wait;
    const maxWaitMs = limits.maxWaitMs ?? settings.maxWaitMs;
    const expired = timedOut || waitedMs >= maxWaitMs;
    const waiting = new SessionReader(runtime, { ref, state: after });

    // If a redaction has replaced the log, the next round sees the new one. If the session is gone, it says so.
    const degrade = (why: string): Promise<void> =>
      degradeRun(waiting, waitFor.threadId, why).catch((error: unknown) => {
        if (!isNotFound(error)) throw error;
      });

    if (mayDegrade && expired) {
      const task = threadWithId(after, waitFor.threadId)?.work?.task;
      await noteVainWait(runtime, settings, task, waitedMs);
      await degrade(`No summary came within ${maxWaitMs} ms`);
    } else if (mayDegrade && (await isSummarizerDown(runtime, settings))) {
      await degrade("The summarizer is down");
    } else if (!expired) {
      const startedAt = performance.now();
      timedOut = (await awaitEnd(waiting, waitFor, maxWaitMs - waitedMs, limits.signal)) === undefined;
      patience.waitedMs += Math.ceil(performance.now() - startedAt);
    }
    patience.hasWaited = true;
    patience.timeIsUp = (expired && !mayDegrade) || waits >= MOST_WAITS;
    // A session that is deleted during the wait must not be created again.
    target = { ...ref, mostlyReads: true };
  }
}

/** Waits for an operation as a context would. Answers whether it is still running. */
export async function waitOut(
  { runtime, ref }: SessionReader,
  { id, threadId }: Operation,
  limits: WaitLimits,
): Promise<boolean> {
  const { isRunning } = await whenReady<"checkOperation">(
    runtime,
    { ...ref, mostlyReads: true },
    limits,
    (patience) => ({
      type: "checkOperation",
      threadId,
      operationId: id,
      ...patience,
    }),
  );
  return isRunning;
}
