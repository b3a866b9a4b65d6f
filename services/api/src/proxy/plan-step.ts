import { type Engine, METERED_MARK } from "@turnfold/engine";
import { type ContextPlan, type Message, type SyncRequest, TurnfoldError } from "@turnfold/protocol";
import type { FastifyRequest } from "fastify";
import { presentedKey } from "../access/presented-key.ts";
import { type Dialect, type ModelRequest, outputCapOf, type Step } from "./dialects/dialect.ts";
import { PROVIDER_KEY_HEADERS } from "./forwarded-headers.ts";
import { recallUsage, rememberUsage } from "./pending-usage.ts";
import { idForFormat, sessionNameIn } from "./session-name.ts";
import { findUnnamed, newUnnamedId, UNNAMED_TTL_SECONDS, type UnnamedHistory } from "./unnamed-sessions.ts";

export interface PlannedStep {
  sessionId: string;
  plan: ContextPlan;
  /** Keeps the usage of the call made from this plan for the request that brings its reply. */
  keepUsage(usage: object): Promise<void>;
}

/** Finds a request's session, stores what is new in its history, and gets the plan of its context. */
export async function planStep(
  engine: Engine,
  request: FastifyRequest,
  { dialect, step, signal }: { dialect: Dialect; step: Step; signal: AbortSignal },
): Promise<PlannedStep> {
  const {
    caller: { tenant },
    sessions,
  } = request;
  const { counters } = request.tenant;
  const body = request.body as ModelRequest;
  const replies = lastOfEachReply(step.messages, dialect);

  const syncRequest = async (id: string): Promise<SyncRequest> => ({
    ...step,
    ...(await recallUsage(counters, { tenant, id }, replies)),
    format: dialect.format,
    model: body.model ?? undefined,
    maxOutputTokens: outputCapOf(body),
    reply: "plan",
    takesAhead: true,
  });
  const planned = (id: string, plan: unknown): PlannedStep => ({
    sessionId: id,
    plan: plan as ContextPlan,
    keepUsage: (usage) =>
      rememberUsage(counters, { tenant, id }, replies, {
        usage: { ...usage, [METERED_MARK]: true },
        contextVersion: (plan as ContextPlan).version,
      }),
  });
  const follow = async (id: string, fields?: Partial<SyncRequest>): Promise<PlannedStep> =>
    planned(id, await sessions.sync(id, { ...(await syncRequest(id)), ...fields }, { signal }));

  const name = sessionNameIn(request);
  if (name) {
    return follow(name.id).catch(async (error: unknown) => {
      const isRefused = error instanceof TurnfoldError && error.code === "invalid_request";
      const held =
        name.isClients && isRefused ? await sessions.status(name.id).catch(() => undefined) : undefined;
      // The user has switched to a model with another API, and a session holds only one format.
      if (held?.format && held.format !== dialect.format) return follow(idForFormat(name.id, dialect.format));
      throw error;
    });
  }

  const { earlier, noteSession } = await unnamedHistoryOf(request, dialect, step.messages);
  const extended =
    earlier &&
    (await engine.extend(tenant, earlier.id, await syncRequest(earlier.id), {
      signal,
      storedLength: earlier.length,
    }));
  if (extended) {
    await noteSession(earlier.id);
    return planned(earlier.id, extended);
  }
  // The note comes first, so that a caller that tires of waiting for a summary finds it when it tries again.
  const id = newUnnamedId();
  await noteSession(id);
  return follow(id, {
    ttlSeconds: Math.min(UNNAMED_TTL_SECONDS, request.tenant.defaultTtlSeconds ?? Infinity),
  });
}

export function unnamedHistoryOf(
  request: FastifyRequest,
  dialect: Dialect,
  history: readonly Message[],
): Promise<UnnamedHistory> {
  const scope = [
    dialect.format,
    presentedKey(request)?.key,
    ...PROVIDER_KEY_HEADERS.map((header) => request.headers[header]),
  ];
  return findUnnamed(request.tenant.counters, request.caller.tenant, scope, history, dialect.isReply);
}

function lastOfEachReply(history: readonly Message[], { isReply }: Dialect): Message[] {
  return history.filter((message, index) => isReply(message) && !isReply(history[index + 1] ?? {}));
}
