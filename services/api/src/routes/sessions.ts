import {
  configureRequestSchema,
  listQuerySchema,
  sessionPageSchema,
  sessionStatusSchema,
  tenantUsageSchema,
} from "@turnfold/protocol";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";
import { forgetUsage } from "../proxy/pending-usage.ts";
import { SESSION_PATH, sessionParams as params } from "./session-path.ts";

const METADATA_PREFIX = "metadata.";

export function sessionRoutes(app: Api, { engine }: ApiContext): void {
  app.get(
    "/v1/sessions",
    {
      schema: {
        summary: "List sessions, the last created first",
        description: "Filter by metadata with `metadata.KEY=VALUE`.",
        querystring: listQuerySchema,
        response: { 200: sessionPageSchema },
      },
      preValidation(request, _reply, done) {
        const filters = Object.entries(request.query)
          .filter(([name]) => name.startsWith(METADATA_PREFIX))
          .map(([name, value]) => [name.slice(METADATA_PREFIX.length), value]);
        if (filters.length > 0) request.query.metadata = Object.fromEntries(filters);
        done();
      },
    },
    (request) => request.sessions.list(request.query),
  );

  app.put(
    SESSION_PATH,
    {
      schema: {
        summary: "Create or update a session",
        params,
        body: configureRequestSchema,
        response: { 200: sessionStatusSchema },
      },
    },
    (request) => request.sessions.configure(request.params.id, request.body),
  );

  app.get(
    SESSION_PATH,
    { schema: { summary: "Read a session's state", params, response: { 200: sessionStatusSchema } } },
    (request) => request.sessions.status(request.params.id),
  );

  app.delete(
    SESSION_PATH,
    { schema: { summary: "Erase a session and all derived from it", params, response: { 204: z.null() } } },
    async (request, reply) => {
      const { id } = request.params;
      await forgetUsage(engine.store.counters, { tenant: request.caller.tenant, id });
      await request.sessions.delete(id);
      return reply.code(204).send(null);
    },
  );

  app.get(
    "/v1/usage",
    { schema: { summary: "Read the tenant's totals", response: { 200: tenantUsageSchema } } },
    (request) => request.sessions.usage(),
  );
}
