import { classifyProviderError } from "@turnfold/formats";
import type { ContextPlan, ErrorKind, SessionService, SyncRequest } from "@turnfold/protocol";
import type { JsonSource } from "../http/read-json-bodies.ts";
import { callUpstream, type UpstreamAnswer, type UpstreamCall } from "./call-upstream.ts";
import { type BudgetedCall, callWithinBudget } from "./call-within-budget.ts";
import { type CompletionRequest, toSyncRequest } from "./completion-request.ts";
import { upstreamBody } from "./upstream-body.ts";

/** The engine normally gives up first. This stops the retries if other callers keep making the overflow stale. */
const MAX_ATTEMPTS = 6;
/** The errors that another context may cure. */
const CURABLE: ReadonlySet<ErrorKind> = new Set(["overflow", "stale_reasoning"]);

export interface Completion {
  sessions: SessionService;
  sessionId: string;
  request: CompletionRequest;
  source: JsonSource;
  /** From the call before this one. */
  report: Pick<SyncRequest, "usage" | "contextVersion">;
  upstream: UpstreamCall;
  /** Absent when the caller pays with its own key. */
  reserve: BudgetedCall["reserve"] | undefined;
}

export interface Completed {
  answer: UpstreamAnswer;
  plan: ContextPlan;
  addedUsage: boolean;
}

/** Sends the compacted history upstream, and after an overflow compacts further and sends it again. */
export async function complete(completion: Completion): Promise<Completed> {
  const { sessions, sessionId, request, source, upstream, reserve } = completion;
  const { signal } = upstream;
  const sync = async (report: Completion["report"]): Promise<ContextPlan> =>
    (await sessions.sync(sessionId, { ...toSyncRequest(request), ...report }, { signal })) as ContextPlan;

  let plan = await sync(completion.report);
  let addedUsage = request.stream === true && !request.stream_options?.include_usage;
  for (let attempt = 1; ; attempt += 1) {
    const overrides = addedUsage
      ? { stream_options: { ...request.stream_options, include_usage: true } }
      : {};
    const body = upstreamBody(source, request.messages, plan, overrides);
    const send = (): Promise<UpstreamAnswer> => callUpstream(upstream, body);
    const answer = await (reserve
      ? callWithinBudget({ reserve, request, inputTokens: plan.tokens, signal, send })
      : send());
    const { error } = answer;
    if (!error || attempt === MAX_ATTEMPTS) return { answer, plan, addedUsage };

    if (CURABLE.has(classifyProviderError(error).kind)) {
      const { willRetry } = await sessions.overflow(
        sessionId,
        { error, contextVersion: plan.version },
        { signal },
      );
      if (!willRetry) return { answer, plan, addedUsage };
      plan = await sync({});
    } else if (addedUsage && /stream_options|include_usage/.test(error.message)) {
      // The upstream may have refused the usage option that the proxy added, so try again without it.
      addedUsage = false;
    } else {
      return { answer, plan, addedUsage };
    }
    if ("discard" in answer) answer.discard();
  }
}
