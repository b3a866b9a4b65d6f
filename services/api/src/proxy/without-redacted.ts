import type { Engine } from "@turnfold/engine";
import { isStoreAway, type Message, messageSchema } from "@turnfold/protocol";
import type { FastifyRequest } from "fastify";
import type { Dialect, Fields } from "./dialects/dialect.ts";
import { type PlannedStep, unnamedHistoryOf } from "./plan-step.ts";
import { idForFormat, sessionNameIn } from "./session-name.ts";

interface Call {
  request: FastifyRequest;
  dialect: Dialect;
}

/** The sessions that a request may belong to, or `undefined` if it names none. */
function namedSessions({ request, dialect }: Call): string[] | undefined {
  const name = sessionNameIn(request);
  return name && (name.isClients ? [name.id, idForFormat(name.id, dialect.format)] : [name.id]);
}

/** Whether the request's session may have redacted a text. It needs no store. */
export function mayHoldRedacted({ redactions }: Engine, call: Call): boolean {
  const { tenant } = call.request.caller;
  return (namedSessions(call) ?? [undefined]).some((id) => redactions.mayConcern(tenant, id));
}

/** For a compacted request: the fields beside its history that hold a redacted text, without it. */
export async function erasedBesideHistory(
  engine: Engine,
  { request, dialect }: Call,
  { plan, sessionId }: PlannedStep,
): Promise<Fields> {
  if (!plan.redacted) return {};
  const { [dialect.historyField]: _history, ...fields } = request.body as Fields;
  return engine.eraseRequest(request.caller.tenant, sessionId, { fields });
}

/** For a request that is passed on: all its fields that hold a redacted text, without it. */
export async function erasedForPassing(engine: Engine, call: Call): Promise<Fields> {
  const { request, dialect } = call;
  const { historyField: field, format } = dialect;
  const fields = request.body as Fields;
  const messages = fields[field];
  const hasHistory =
    Array.isArray(messages) && messages.every((item) => messageSchema.safeParse(item).success);
  const erased: Fields = {};
  try {
    let ids = namedSessions(call);
    if (!ids && hasHistory && mayHoldRedacted(engine, call)) {
      const { earlier } = await unnamedHistoryOf(request, dialect, messages as Message[]);
      ids = earlier && [earlier.id];
    }
    for (const id of ids ?? []) {
      const passed = { fields: { ...fields, ...erased }, ...(hasHistory && { history: { field, format } }) };
      Object.assign(erased, await engine.eraseRequest(request.caller.tenant, id, passed));
    }
  } catch (error) {
    if (!isStoreAway(error) || mayHoldRedacted(engine, call)) throw error;
  }
  return erased;
}
