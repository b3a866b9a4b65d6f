import { operatorMessageOf } from "@turnfold/protocol";
import { loadLiveSession } from "../log/open-session.ts";
import type { Observer } from "../ports/observer.ts";
import type { Store } from "../ports/store.ts";
import type { Runtime } from "../runtime.ts";
import { isErased } from "../tenants/refusals.ts";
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
  runtimeOf: (tenant: string) => Promise<Runtime>,
  observe: Observer,
): Promise<void> {
  for (;;) {
    const keys = await store.log.claimDue(now, now + SWEEP_GRACE_MS, BATCH);
    for (const key of keys) {
      try {
        const runtime = await runtimeOf(key.tenant);
        const session = await loadLiveSession(runtime, key.id);
        for (const due of session ? dueJobs(session) : []) await enqueue(runtime, due);
      } catch (error) {
        if (isErased(error)) continue;
        observe({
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
