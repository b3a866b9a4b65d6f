import { operatorMessageOf, TurnfoldError } from "@turnfold/protocol";
import { openSession } from "../log/open-session.ts";
import { JOB_MEMORY } from "../memory-share.ts";
import type { Job } from "../ports/job-queue.ts";
import type { Observer } from "../ports/observer.ts";
import type { Runtime } from "../runtime.ts";
import { isErased } from "../tenants/refusals.ts";
import { runNotifyJob } from "./notify-job.ts";
import { runSummaryJob } from "./summary-job.ts";

/** The one job handler, for every store. A job whose session is gone has nothing to do. */
export async function handleJob(
  runtimeOf: (tenant: string) => Promise<Runtime>,
  observe: Observer,
  job: Job,
  signal: AbortSignal,
): Promise<void> {
  try {
    using claim = JOB_MEMORY.claim(job.tenant);
    await claim.run(async () => {
      const reader = await openSession(await runtimeOf(job.tenant), job.id);
      if (reader.ref.incarnation !== job.incarnation) return;
      await (job.kind === "notify" ? runNotifyJob(reader, signal) : runSummaryJob(reader, job, signal));
    });
  } catch (error) {
    if (isErased(error) || (error instanceof TurnfoldError && error.code === "not_found")) return;
    const session = { tenant: job.tenant, id: job.id };
    observe({
      type: "background_error",
      session,
      during: `a ${job.kind} job`,
      errorMessage: operatorMessageOf(error),
    });
    throw error;
  }
}
