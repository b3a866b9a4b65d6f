import { TurnfoldError } from "@turnfold/protocol";
import type { Api, ApiContext } from "../api-context.ts";
import { requestIds } from "./request-ids.ts";

/** By convention, the status of a request whose caller left before the answer began. */
const CALLER_LEFT = 499;

export interface RequestTracker {
  /** Resolves when no request is running, or after `timeoutMs`. */
  drained(timeoutMs: number): Promise<void>;
}

/** Measures every request, and refuses new ones once the server is closing. */
export function trackRequests(app: Api, { telemetry, closing }: ApiContext): RequestTracker {
  let running = 0;
  const idle = Promise.withResolvers<void>();

  app.addHook("onRequest", (request, reply, done) => {
    const startedAt = performance.now();
    running += 1;
    reply.raw.once("close", () => {
      telemetry.observeRequest({
        ...requestIds(request),
        status: reply.raw.headersSent ? reply.raw.statusCode : CALLER_LEFT,
        seconds: (performance.now() - startedAt) / 1000,
      });
      running -= 1;
      if (running === 0 && closing.aborted) idle.resolve();
    });
    done(
      closing.aborted ? new TurnfoldError("store_unavailable", "This server is shutting down.") : undefined,
    );
  });

  return {
    async drained(timeoutMs) {
      if (running === 0) return;
      const timer = setTimeout(idle.resolve, timeoutMs);
      await idle.promise;
      clearTimeout(timer);
    },
  };
}
