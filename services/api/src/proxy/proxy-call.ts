import type { OutgoingHttpHeaders } from "node:http";
import type { TracedWork } from "@turnfold/engine";
import type { ProviderError } from "@turnfold/protocol";
import { isStoreAway } from "@turnfold/protocol";
import { callUntilAccepted, type Rejectable, reportRejected } from "@turnfold/protocol/model-calls";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ApiContext } from "../api-context.ts";
import { logFailure, toRefusal } from "../http/answer-errors.ts";
import { CHARACTERS_PER_TOKEN, openBill } from "./bill.ts";
import { callUpstream } from "./call-upstream.ts";
import { CallerOutlet } from "./caller-outlet.ts";
import type { Dialect, ModelRequest, Step } from "./dialects/dialect.ts";
import { bringsProviderKey, callerHeaders } from "./forwarded-headers.ts";
import { type PlannedStep, planStep } from "./plan-step.ts";
import { relayAnswer } from "./relay-answer.ts";
import { headerValueOf, SESSION_HEADER } from "./session-name.ts";
import { describeAnswer, traceUpstream } from "./trace-upstream.ts";
import { planWithoutStore, upstreamBody } from "./upstream-body.ts";
import type { UpstreamTarget } from "./upstream-target.ts";
import { erasedBesideHistory, erasedForPassing, mayHoldRedacted } from "./without-redacted.ts";

export interface ProxyCall {
  request: FastifyRequest;
  reply: FastifyReply;
  dialect: Dialect;
  /** `undefined` if the request holds no history to compact. */
  step: Step | undefined;
  target: UpstreamTarget;
}

interface Attempt extends Rejectable<ProviderError> {
  /** `undefined` if the request goes upstream without Turnfold. */
  planned: PlannedStep | undefined;
  recordRejection: (rejection: ProviderError) => Promise<boolean>;
}

/** Sends the compacted history upstream, and after an overflow compacts further and sends it again. */
export async function proxyCall({ engine, telemetry }: ApiContext, call: ProxyCall): Promise<void> {
  const { request, reply, dialect, step, target } = call;
  const { signal } = target.call;
  const body = request.body as ModelRequest;
  const outlet = new CallerOutlet(reply, signal);
  let usageFields = step || target.reserve ? dialect.askForUsage?.(body) : undefined;

  /** The upstream's answer is worth more to the caller than our failure to note it. */
  const logged = (error: unknown): void => logFailure(telemetry.logger, request, error);

  async function prepare(): Promise<Attempt> {
    const planned =
      step &&
      (await planStep(engine, request, { dialect, step, signal }).catch((error: unknown) => {
        if (isStoreAway(error) && bringsProviderKey(request.headers) && !mayHoldRedacted(engine, call))
          return undefined;
        throw error;
      }));
    const recordRejection = async (error: ProviderError): Promise<boolean> =>
      planned !== undefined &&
      reportRejected(request.sessions, { ...planned, error }, { signal }).catch((failure: unknown) => {
        if (isStoreAway(failure)) return false;
        throw failure;
      });
    return {
      planned,
      recordRejection,
      async reportRejection(error) {
        if (!usageFields || !/stream_options|include_usage/.test(error.message))
          return recordRejection(error);
        usageFields = undefined;
        return true;
      },
    };
  }

  async function forward(
    { planned, reportRejection, recordRejection }: Attempt,
    span?: TracedWork,
  ): Promise<void> {
    const changes = step && (planned?.plan ?? planWithoutStore(step.messages, dialect, body.model));
    const erased = step
      ? planned && (await erasedBesideHistory(engine, call, planned))
      : await erasedForPassing(engine, call);
    const bytes = upstreamBody(request.jsonSource, dialect, step?.messages ?? [], changes, {
      ...erased,
      ...usageFields,
    });
    const inputTokens = planned?.plan.tokens ?? Math.ceil(bytes.length / CHARACTERS_PER_TOKEN);
    const bill = target.reserve && (await openBill(target.reserve, body, inputTokens));
    const hasLeftAlready = signal.aborted;
    const answer = await callUpstream(target.call, bytes).catch(async (error: unknown) => {
      // A provider bills for a prompt that it took, though the caller hangs up before the answer.
      await bill?.settle(
        signal.aborted && !hasLeftAlready ? { usage: undefined, isWhole: false } : "refused",
      );
      throw error;
    });
    if (span) describeAnswer(span, answer, planned);
    await relayAnswer(answer, {
      dialect,
      outlet,
      bill,
      headers: { ...callerHeaders(answer.headers, target.lentKey), ...contextHeaders(planned, step) },
      hidesUsage: usageFields !== undefined,
      reportRejection,
      recordRejection: (rejection) => recordRejection(rejection).catch(logged),
      meterUsage: (usage) =>
        request.tenant.meterCall({
          model: body.model ?? undefined,
          usage,
          context: planned && { sessionId: planned.sessionId, version: planned.plan.version },
        }),
      // With several choices the output count is their sum, and only one of them comes back.
      reportUsage: async (usage) =>
        (body.n ?? 1) === 1 ? planned?.keepUsage(usage).catch(logged) : undefined,
    });
  }

  try {
    await engine.redactions.catchUp(request.caller.tenant).catch((error: unknown) => {
      if (!isStoreAway(error)) throw error;
    });
    await callUntilAccepted<ProviderError, Attempt, void>(
      prepare,
      traceUpstream(telemetry.tracing, target.call, forward),
    );
  } catch (error) {
    if (!outlet.hasBegun) throw error;
    // A reply that broke off must not look whole.
    if (outlet.hasEvents || signal.aborted) return void reply.raw.destroy();
    const { code, message, status } = toRefusal(error);
    if (code === "internal") logged(error);
    outlet.sendWhole(status, {}, JSON.stringify({ error: { type: code, code, message } }));
  }
}

function contextHeaders(planned: PlannedStep | undefined, step: Step | undefined): OutgoingHttpHeaders {
  if (!planned)
    return {
      "x-turnfold-compacted": "false",
      "x-turnfold-bypassed": step ? "store_unavailable" : "no_history",
    };
  const { plan, sessionId } = planned;
  return {
    [SESSION_HEADER]: headerValueOf(sessionId),
    "x-turnfold-context-tokens": String(plan.tokens),
    "x-turnfold-compacted": String(plan.compacted),
    "x-turnfold-degraded": String(plan.degraded),
    ...(plan.warnings.length > 0 && { "x-turnfold-warnings": plan.warnings.join(", ") }),
  };
}
