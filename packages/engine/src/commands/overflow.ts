import { reportOverflow } from "@turnfold/core";
import { classifyProviderError } from "@turnfold/formats";
import type { CallOptions, OverflowRequest, OverflowResult } from "@turnfold/protocol";
import { openSession } from "../log/open-session.ts";
import { transact } from "../log/transact.ts";
import type { Runtime } from "../runtime.ts";
import { awaitEnd } from "./await-end.ts";
import { whenReady } from "./when-ready.ts";

/** Compacts if the provider's error was an overflow, and waits to learn whether another try is worth making. */
export async function overflow(
  runtime: Runtime,
  id: string,
  request: OverflowRequest,
  { signal }: CallOptions,
): Promise<OverflowResult> {
  const { kind, ...stated } = classifyProviderError(request.error);
  if (kind !== "overflow") {
    await openSession(runtime, id);
    return { willRetry: false, kind };
  }
  const { reader, ...reported } = await transact(runtime, { id }, async (transaction) => {
    const outcome = reportOverflow(await transaction.withPath(), stated, request.contextVersion);
    await transaction.settle();
    return { ...outcome, reader: transaction.reader };
  });
  if ("willRetry" in reported) return { willRetry: reported.willRetry, kind };

  const stillRunning = await whenReady(
    runtime,
    { ...reader.ref, mostlyReads: true },
    { signal, maxWaitMs: request.maxWaitMs },
    {
      advance: async ({ decision }) => ({ blocked: decision.state.run?.id === reported.runId }),
      answer: ({ decision }) => decision.state.run?.id === reported.runId,
    },
  );
  // The caller's next read waits for a run that could not be degraded.
  if (stillRunning) return { willRetry: true, kind };
  const end = await awaitEnd({ id: reported.runId, reader }, 60_000, signal);
  return { willRetry: end?.type === "compaction_ended" && end.willRetry, kind };
}
