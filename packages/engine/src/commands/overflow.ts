import { classifyProviderError } from "@turnfold/formats";
import type { CallOptions, OverflowRequest, OverflowResult } from "@turnfold/protocol";
import { execute } from "../log/execute.ts";
import { openSession } from "../log/open-session.ts";
import type { Runtime } from "../runtime.ts";
import { awaitEnd } from "./await-end.ts";
import { waitOut } from "./when-ready.ts";

/** Compacts if the provider's error was an overflow, and waits to learn whether another try is worth making. */
export async function overflow(
  runtime: Runtime,
  id: string,
  request: OverflowRequest,
  { signal }: CallOptions,
): Promise<OverflowResult> {
  const { kind, ...stated } = classifyProviderError(request.error);
  const { contextVersion, maxWaitMs } = request;
  if (kind === "stale_reasoning") {
    const command = { type: "reportStaleReasoning", contextVersion } as const;
    return { ...(await execute<"reportStaleReasoning">(runtime, { id }, command)).answer, kind };
  }
  if (kind !== "overflow") {
    await openSession(runtime, id);
    return { willRetry: false, kind };
  }
  const { answer, before } = await execute<"reportOverflow">(
    runtime,
    { id },
    { type: "reportOverflow", overflow: stated, contextVersion },
  );
  if ("willRetry" in answer) return { willRetry: answer.willRetry, kind };

  // The caller's next read waits for a run that could not be degraded.
  if (await waitOut(before, answer, { signal, maxWaitMs })) return { willRetry: true, kind };
  const end = await awaitEnd(before, answer, 60_000, signal);
  return { willRetry: end?.type === "compaction_ended" && end.willRetry, kind };
}
