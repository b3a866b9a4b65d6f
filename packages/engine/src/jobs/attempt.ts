import { resolveSettings, runOf, type Task, threadWithId } from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";
import {
  type Summarizer,
  SummarizerError,
  type SummaryRequest,
  type WrittenSummary,
} from "@turnfold/summarizer";
import type { HookContext } from "../hooks/hook-types.ts";
import type { SessionReader } from "../log/session-reader.ts";
import { report, tokensSpentToday } from "../usage.ts";
import { isSummarizerDown, noteSummarizerAnswer, noteSummarizerFailure } from "./breaker.ts";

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
}

export function hookContextOf({ reader: { ref }, operationId, signal }: Attempt): HookContext {
  return { tenant: ref.tenant, sessionId: ref.id, operationId, signal };
}

/** Calls the tenant's summarizer, within its token budget and under its breaker. */
export async function callSummarizer(
  { reader, threadId, operationId, signal, timeout }: Attempt,
  summarizer: Summarizer,
  request: SummaryRequest,
): Promise<WrittenSummary> {
  const { runtime, ref } = reader;
  const { config, work } = threadWithId(reader.state, threadId)!;
  const { limits } = runtime;
  if (summarizer.method === "extractive") return summarizer.summarize({ ...request, signal });

  const [spent, wasDown] = await Promise.all([
    tokensSpentToday(runtime),
    isSummarizerDown(runtime, resolveSettings(config, runtime.deps)),
  ]);
  if (spent >= limits.summarizerTokensPerDay) {
    const message = `The tenant has spent today's ${limits.summarizerTokensPerDay} summarizer tokens (limits.summarizerTokensPerDay)`;
    throw new TurnfoldError("rate_limited", message);
  }
  const spend = async (tokens: number): Promise<void> => {
    const session = { tenant: ref.tenant, id: ref.id };
    if (tokens > 0)
      await report(runtime, { type: "tokens_spent", session, compactionId: operationId, tokens });
  };

  try {
    const written = await summarizer.summarize({ ...request, signal });
    await Promise.all([noteSummarizerAnswer(runtime), spend(written.usage?.totalTokens ?? 0)]);
    return written;
  } catch (error) {
    if (timeout.aborted) await noteSummarizerFailure(runtime);
    if (!(error instanceof SummarizerError)) throw error;
    const noted = error.outage ? noteSummarizerFailure(runtime) : noteSummarizerAnswer(runtime);
    await Promise.all([noted, spend(error.tokensSpent)]);
    const automatic = work?.kind !== "navigation" && runOf(work)?.reason !== "manual";
    const isFailedProbe = wasDown && automatic && error.outage;
    throw isFailedProbe ? new SummarizerError(error.message, { fatal: true }) : error;
  }
}
