import { createKey, listKeys, revokeKey } from "@turnfold/engine/keys";
import * as wire from "@turnfold/protocol";
import { z } from "zod";
import type { Api, ApiContext } from "../api-context.ts";

const config = { access: "admin" } as const;

export function keyRoutes(app: Api, { engine, telemetry: { logger } }: ApiContext): void {
  const { keys } = engine.store;

  app.get(
    "/v1/keys",
    { config, schema: { summary: "List the keys, oldest first", response: { 200: wire.keyListSchema } } },
    async () => ({ keys: await listKeys(keys) }),
  );

  app.post(
    "/v1/keys",
    {
      config,
      schema: {
        summary: "Create a key, which is shown this once",
        body: wire.keyOwnerSchema,
        response: { 200: wire.createdKeySchema },
      },
    },
    async ({ body: owner, caller }) => {
      if ("tenant" in owner) {
        if (!caller.keysRequired) {
          throw new wire.TurnfoldError(
            "invalid_request",
            'The first key closes the server to requests without one, so make an admin\'s first: {"admin": true}.',
          );
        }
        // Rejects for a tenant that could not use the key.
        await engine.tenant(owner.tenant);
      }
      const created = await createKey(keys, owner);
      logger.info({ keyId: created.id, tenant: created.tenant }, "key created");
      return created;
    },
  );

  app.delete(
    "/v1/keys/:keyId",
    {
      config,
      schema: {
        summary: "Revoke a key",
        params: z.object({ keyId: z.string().regex(/^[\w-]{1,200}$/, "must be a key's id") }),
        response: { 200: wire.keyInfoSchema },
      },
    },
    async ({ params: { keyId } }) => {
      const revoked = await revokeKey(keys, keyId);
      logger.info({ keyId, tenant: revoked.tenant }, "key revoked");
      return revoked;
    },
  );
}
