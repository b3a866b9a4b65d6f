import type { ResolvedSettings, Task } from "@turnfold/core";
import { inBackground } from "../in-background.ts";
import type { Runtime } from "../runtime.ts";

const OPEN_FOR_MS = 60_000;
const LEAST_FAILURES = 4;
const SILENCE_THAT_OPENS_MS = 30_000;

/** Each tenant has its own, so that one tenant's failures never degrade another's summaries. */
const groupOf = ({ tenant }: Runtime): string => `breaker:${tenant}`;
const answersGroupOf = ({ tenant }: Runtime): string => `breaker-answers:${tenant}`;
const failuresToOpen = ({ retry }: ResolvedSettings): number =>
  Math.max(LEAST_FAILURES, retry.maxRetries + 1);

/**
 * The summarizer is known to be down after a full round of outages with no answer between them, in
 * any process. Then nobody waits for it, and each automatic run makes one attempt, which is the probe.
 */
export async function isSummarizerDown(runtime: Runtime, settings: ResolvedSettings): Promise<boolean> {
  const { failures = 0 } = await runtime.store.counters.read(groupOf(runtime));
  return failures >= failuresToOpen(settings);
}

export function noteSummarizerFailure(runtime: Runtime, failures = 1): Promise<void> {
  return inBackground(
    runtime,
    "updating the breaker",
    runtime.store.counters.add(groupOf(runtime), { failures }, OPEN_FOR_MS),
  );
}

/**
 * A summarizer that hangs fails no attempt for minutes, so one long wait with no answer opens the breaker too.
 * Only the time for which the task's attempt has run counts: in the queue, nobody was asked.
 */
export async function noteVainWait(
  runtime: Runtime,
  settings: ResolvedSettings,
  task: Task | undefined,
  waitedMs: number,
): Promise<void> {
  if (task?.deadline === undefined) return;
  const ranMs = runtime.deps.now() - (task.deadline - settings.retry.attemptTimeoutMs);
  if (Math.min(waitedMs, ranMs) < SILENCE_THAT_OPENS_MS) return;
  const { answers = 0 } = await runtime.store.counters.read(answersGroupOf(runtime));
  if (answers === 0) await noteSummarizerFailure(runtime, failuresToOpen(settings));
}

/** Any answer shows that the summarizer is up, even a refusal, which concerns one session only. */
export function noteSummarizerAnswer(runtime: Runtime): Promise<void> {
  const { counters } = runtime.store;
  return inBackground(
    runtime,
    "updating the breaker",
    Promise.all([
      counters.clear(groupOf(runtime)),
      counters.add(answersGroupOf(runtime), { answers: 1 }, SILENCE_THAT_OPENS_MS),
    ]),
  );
}
