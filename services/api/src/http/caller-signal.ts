import type { FastifyReply } from "fastify";

/** Fires when the connection closes before the answer is complete. */
export function callerSignal({ raw }: Pick<FastifyReply, "raw">): AbortSignal {
  if (raw.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  raw.once("close", () => {
    if (!raw.writableFinished) controller.abort();
  });
  return controller.signal;
}
