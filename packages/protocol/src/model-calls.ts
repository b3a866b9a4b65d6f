// The loop around a model call, which the client's adapters and the proxy share.
import type { ProviderError } from "./requests.ts";
import type { ContextPlan } from "./responses.ts";
import type { SessionService } from "./session-service.ts";

/** Turnfold gives up at the third overflow in a row. This bound holds even if other writers reset its count. */
const MOST_MODEL_CALLS = 4;

export interface Rejectable<Rejection> {
  /** Takes the provider's rejection. Answers true if another context may cure it, as after an overflow. */
  reportRejection: (rejection: Rejection) => Promise<boolean>;
}

/**
 * Prepares a context and calls the model with it, again and again while `callModel` reports a rejection that
 * another context may cure. What it throws counts as reported, if `rejectionOf` makes a rejection of it.
 */
export async function callUntilAccepted<Rejection, Context extends Rejectable<Rejection>, Result>(
  prepare: () => Promise<Context>,
  callModel: (context: Context) => PromiseLike<Result>,
  rejectionOf?: (thrown: unknown) => Rejection,
): Promise<Result> {
  for (let calls = 1; ; calls++) {
    const context = await prepare();
    let verdict: Promise<boolean> | undefined;
    const reportRejection = (rejection: Rejection): Promise<boolean> =>
      (verdict ??= calls < MOST_MODEL_CALLS ? context.reportRejection(rejection) : Promise.resolve(false));
    try {
      const result = await callModel({ ...context, reportRejection });
      if (!(await verdict)) return result;
    } catch (error) {
      if (!rejectionOf || !(await reportRejection(rejectionOf(error)))) throw error;
    }
  }
}

/** Tells a session that the provider rejected a plan's context. Answers whether to try again. */
export async function reportRejected(
  sessions: Pick<SessionService, "overflow">,
  { sessionId, plan, error }: { sessionId: string; plan: ContextPlan; error: ProviderError },
  { signal, maxWaitMs }: { signal: AbortSignal; maxWaitMs?: number },
): Promise<boolean> {
  // A 401 is no overflow, and its message may quote the provider's key.
  if (error.status === 401) return false;
  const request = { error, contextVersion: plan.version, maxWaitMs };
  return (await sessions.overflow(sessionId, request, { signal })).willRetry;
}

/** Claude can answer an overflow with a 200, and a reply that stops where the window ends. */
export function rejectionInStopReason(stopReason: unknown): ProviderError | undefined {
  return stopReason === "model_context_window_exceeded"
    ? { code: stopReason, message: stopReason }
    : undefined;
}

/** A stream's later counts are totals. Where one is null, the earlier value still holds. */
export function withLaterUsage(earlier: object | undefined, later: object): Record<string, unknown> {
  return { ...earlier, ...Object.fromEntries(Object.entries(later).filter(([, count]) => count != null)) };
}

/**
 * The body of the 400 with which Anthropic's API declines a thread. The SDK's tool runner, which uses threads by
 * default, then sends whole histories.
 */
export const THREAD_DECLINED = {
  type: "error",
  error: {
    type: "invalid_request_error",
    message: "A message thread keeps the history at the provider, where Turnfold cannot compact it",
    details: { error_code: "thread_unsupported_request" },
  },
};
