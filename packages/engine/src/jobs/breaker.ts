import type { Budget } from "@turnfold/core";
import type { Runtime } from "../runtime.ts";
import { inBackground } from "../usage.ts";

const OPEN_FOR_MS = 60_000;
const LEAST_FAILURES = 4;

const groupOf = ({ summarizerOwner }: Runtime): string => `breaker:${summarizerOwner}`;
const failuresToOpen = ({ retry }: Budget): number => Math.max(LEAST_FAILURES, retry.maxRetries + 1);

/**
 * The summarizer is known to be down after a full round of failed attempts with no success between them, in
 * any process. Then nobody waits for it, and each automatic run makes one attempt, which is the probe.
 */
export async function isSummarizerDown(runtime: Runtime, budget: Budget): Promise<boolean> {
  const { failures = 0 } = await runtime.store.counters.read(groupOf(runtime));
  return failures >= failuresToOpen(budget);
}

export function noteSummarizerFailure(runtime: Runtime, failures = 1): Promise<void> {
  return inBackground(
    runtime,
    "updating the breaker",
    runtime.store.counters.add(groupOf(runtime), { failures }, OPEN_FOR_MS),
  );
}

export function noteSummarizerSuccess(runtime: Runtime): Promise<void> {
  return inBackground(runtime, "updating the breaker", runtime.store.counters.clear(groupOf(runtime)));
}
