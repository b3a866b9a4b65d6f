import { operatorMessageOf, TurnfoldError } from "@turnfold/protocol";
import { openSession } from "../log/open-session.ts";
import type { Job } from "../ports/job-queue.ts";
import type { Runtime } from "../runtime.ts";
import { runNotifyJob } from "./notify-job.ts";
import { runSummaryJob } from "./summary-job.ts";

/** The one job handler, for every store. A job whose session is gone has nothing to do. */
export async function handleJob(runtime: Runtime, job: Job, signal: AbortSignal): Promise<void> {
  try {
    const reader = await openSession(runtime, job.id);
    if (reader.ref.incarnation !== job.incarnation) return;
    await (job.kind === "notify" ? runNotifyJob(reader, signal) : runSummaryJob(reader, job, signal));
  } catch (error) {
    if (error instanceof TurnfoldError && error.code === "not_found") return;
    const session = { tenant: job.tenant, id: job.id };
    runtime.observe({
      type: "background_error",
      session,
      during: `a ${job.kind} job`,
      errorMessage: operatorMessageOf(error),
    });
    throw error;
  }
}
