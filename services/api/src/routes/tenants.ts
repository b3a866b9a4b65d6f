import * as wire from "@turnfold/protocol";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";

const PATH = "/v1/tenants/:name";
const config = { access: "admin", bodyBytes: 65_536 } as const;
const params = z.object({ name: wire.tenantNameSchema });
const response = { 200: wire.tenantBodySchema };

export function tenantRoutes(app: Api, { engine: { tenants }, telemetry: { logger } }: ApiContext): void {
  app.get(
    "/v1/tenants",
    { config, schema: { summary: "List the tenants", response: { 200: wire.tenantListSchema } } },
    () => tenants.list(),
  );

  app.get(
    PATH,
    { config, schema: { summary: "Read a tenant's settings, without its secrets", params, response } },
    (request) => tenants.get(request.params.name),
  );

  app.put(
    PATH,
    {
      config,
      schema: {
        summary: "Create a tenant, or replace its settings",
        description: `The body is what \`tenants.NAME\` holds in the config file. \`"${wire.HIDDEN_SECRET}"\` keeps a stored secret.`,
        params,
        body: wire.tenantBodySchema,
        response,
      },
      // A forgotten body would count as `{}`, and put the tenant on the server's summarizer.
      preValidation: async ({ body }) => {
        if (!body) throw new wire.TurnfoldError("invalid_request", "body: is needed. {} means no settings");
      },
    },
    async ({ params: { name }, body }) => {
      const stored = await tenants.put(name, body);
      logger.info({ tenant: name }, "tenant stored");
      return stored;
    },
  );

  app.delete(
    PATH,
    {
      config,
      schema: {
        summary: "Erase a tenant's sessions, keys and counters",
        params,
        response: { 204: z.null() },
      },
    },
    async ({ params: { name } }, reply) => {
      await tenants.erase(name);
      logger.info({ tenant: name }, "tenant erased");
      return reply.code(204).send(null);
    },
  );
}
