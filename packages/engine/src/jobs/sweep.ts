import { operatorMessageOf } from "@turnfold/protocol";
import { loadLiveSession } from "../log/open-session.ts";
import type { Store } from "../ports/store.ts";
import type { Runtime } from "../runtime.ts";
import { enqueue } from "./dispatch-jobs.ts";
import { dueJobs, SWEEP_GRACE_MS } from "./due-work.ts";

const BATCH = 100;

/**
 * Erases expired sessions and enqueues overdue jobs. Enqueueing a job that still exists does nothing, so this
 * only has an effect where a process died between its write and the queue, or the queue lost a job.
 */
export async function sweep(
  store: Store,
  now: number,
  runtimeOf: (tenant: string) => Runtime,
): Promise<void> {
  for (;;) {
    const keys = await store.log.claimDue(now, now + SWEEP_GRACE_MS, BATCH);
    for (const key of keys) {
      const runtime = runtimeOf(key.tenant);
      try {
        const session = await loadLiveSession(runtime, key.id);
        for (const due of session ? dueJobs(session) : []) await enqueue(runtime, due);
      } catch (error) {
        runtime.observe({
          type: "background_error",
          session: key,
          during: "sweeping",
          errorMessage: operatorMessageOf(error),
        });
      }
    }
    if (keys.length < BATCH) return;
  }
}
