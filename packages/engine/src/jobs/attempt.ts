import { resolveSettings, runOf, type Tally, type Task, threadWithId } from "@turnfold/core";
import {
  type Summarizer,
  SummarizerError,
  summarizeWithin,
  type SummaryRequest,
  type WrittenSummary,
} from "@turnfold/summarizer";
import type { HookContext } from "../hooks/hook-types.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { budgetOf, closeBudget } from "./attempt-budget.ts";
import { isSummarizerDown, noteSummarizerAnswer, noteSummarizerFailure } from "./breaker.ts";
import { traceModelCalls } from "./spans.ts";

/** One try at a task, on the session as it was when the try began. */
export interface Attempt {
  reader: SessionReader;
  threadId: number;
  task: Task;
  /** The compaction's or the navigation's id. It is the same on every try. */
  operationId: string;
  signal: AbortSignal;
  /** The share of `signal` that the deadline fires. */
  timeout: AbortSignal;
  /** What its calls have cost so far. */
  spent?: Tally;
}

export function hookContextOf({ reader: { ref }, operationId, signal }: Attempt): HookContext {
  return { tenant: ref.tenant, sessionId: ref.id, operationId, signal };
}

/** Calls the tenant's summarizer, within its token budget and under its breaker. */
export async function callSummarizer(
  attempt: Attempt,
  summarizer: Summarizer,
  request: SummaryRequest,
): Promise<WrittenSummary> {
  const { reader, threadId, signal, timeout } = attempt;
  const { runtime } = reader;
  const { config, work } = threadWithId(reader.state, threadId)!;
  if (summarizer.method === "extractive") return summarizer.summarize({ ...request, signal });

  const wasDown = await isSummarizerDown(runtime, resolveSettings(config, runtime.deps));
  try {
    const budget = budgetOf(attempt);
    const aroundCall = runtime.tracer && traceModelCalls(runtime.tracer, summarizer.model);
    const written = await summarizeWithin(
      budget,
      summarizer,
      { ...request, signal, aroundCall },
      runtime.deps.countText,
    );
    await noteSummarizerAnswer(runtime);
    return written;
  } catch (error) {
    if (timeout.aborted) await noteSummarizerFailure(runtime);
    if (!(error instanceof SummarizerError)) throw error;
    await (error.outage ? noteSummarizerFailure(runtime) : noteSummarizerAnswer(runtime));
    const automatic = work?.kind !== "navigation" && runOf(work)?.reason !== "manual";
    const isFailedProbe = wasDown && automatic && error.outage;
    throw isFailedProbe ? new SummarizerError(error.message, { fatal: true }) : error;
  } finally {
    await closeBudget(attempt);
  }
}
