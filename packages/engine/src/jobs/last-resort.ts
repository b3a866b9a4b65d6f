import { messageOf, TurnfoldError } from "@turnfold/protocol";
import { execute } from "../log/execute.ts";
import type { SessionReader } from "../log/session-reader.ts";

/** These say nothing about the session's content, and the work is tried again. */
const PASSING_CODES: ReadonlySet<string> = new Set(["store_unavailable", "busy", "not_found"]);

export const isPassing = (error: unknown): boolean =>
  error instanceof TurnfoldError && PASSING_CODES.has(error.code);

export function reportFallback({ runtime, ref }: SessionReader, during: string, error: unknown): void {
  const session = { tenant: ref.tenant, id: ref.id };
  runtime.observe({ type: "background_error", session, during, errorMessage: messageOf(error) });
}

/** Runs work on a task. If that throws, the task is ended as failed, so that it does not hold its session. */
export async function orGiveUp(
  reader: SessionReader,
  { threadId, taskId }: { threadId: number; taskId: string },
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (isPassing(error)) throw error;
    reportFallback(reader, "ending a task", error);
    const { code, message } =
      error instanceof TurnfoldError
        ? error
        : new TurnfoldError(
            "summarizer_failed",
            "No summary could be written. The server's log has the cause",
          );
    const command = { type: "giveUp", threadId, taskId, failure: { code, message } } as const;
    await execute<"giveUp">(reader.runtime, reader.ref, command);
  }
}
