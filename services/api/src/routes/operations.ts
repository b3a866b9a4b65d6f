import { entrySchema, parseOrRefuse, sessionIdSchema } from "@turnfold/protocol";
import { SCHEMAS } from "@turnfold/protocol/operation-schemas";
import {
  type Operation,
  type OperationMethod,
  type OperationName,
  operations,
  pathParameters,
} from "@turnfold/protocol/operations";
import type { FastifyRequest, FastifySchema, RouteShorthandOptions } from "fastify";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { jsonAnswer } from "../http/long-answers.ts";
import { forgetUsage } from "../proxy/pending-usage.ts";

const METADATA_PREFIX = "metadata.";
const PARAMETER_SCHEMAS: Record<string, z.ZodString> = { id: sessionIdSchema, entryId: entrySchema.shape.id };
const idempotencyKeySchema = z.string().min(1).max(255).optional();

/** A route for each of the protocol's operations. */
export function operationRoutes(app: Api, { engine }: ApiContext): void {
  const hooks: Partial<Record<OperationName, RouteShorthandOptions>> = {
    list: { preValidation: gatherMetadataFilters },
    delete: {
      preHandler: ({ caller, params }) =>
        forgetUsage(engine.store.counters, { tenant: caller.tenant, id: (params as { id: string }).id }),
    },
  };

  for (const [name, operation] of operations) {
    const { method, path, query, body, answer, waits } = operation;
    const parameters = pathParameters(operation);
    app.route({
      ...hooks[name],
      method,
      url: path,
      schema: schemaOf(operation),
      async handler(request, reply) {
        const args = parameters.map((parameter) => (request.params as Record<string, unknown>)[parameter]);
        if (query || body)
          args.push({ ...(query && (request.query as object)), ...(body && (request.body as object)) });
        const options = name === "append" ? idempotencyOf(request) : waits && { signal: callerSignal(reply) };
        const result = await (request.sessions[name] as OperationMethod)(...args, options);
        return answer ? jsonAnswer(reply, result) : reply.code(204).send(null);
      },
    });
  }
}

function schemaOf(operation: Operation): FastifySchema {
  const { summary, description, query, body, answer } = operation;
  const parameters = pathParameters(operation).map((name) => [name, PARAMETER_SCHEMAS[name] ?? z.string()]);
  return {
    summary,
    ...(description && { description }),
    ...(parameters.length > 0 && { params: z.object(Object.fromEntries(parameters)) }),
    ...(query && { querystring: SCHEMAS[query] }),
    ...(body && { body: SCHEMAS[body] }),
    response: answer ? { 200: SCHEMAS[answer] } : { 204: z.null() },
  };
}

function idempotencyOf({ headers }: FastifyRequest): { idempotencyKey: string | undefined } {
  return {
    idempotencyKey: parseOrRefuse(idempotencyKeySchema, headers["idempotency-key"], "Idempotency-Key"),
  };
}

async function gatherMetadataFilters(request: FastifyRequest): Promise<void> {
  const query = request.query as Record<string, unknown>;
  const filters = Object.entries(query)
    .filter(([name]) => name.startsWith(METADATA_PREFIX))
    .map(([name, value]) => [name.slice(METADATA_PREFIX.length), value]);
  if (filters.length > 0) query.metadata = Object.fromEntries(filters);
}
