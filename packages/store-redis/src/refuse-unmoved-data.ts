import type { Storage } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Connection } from "./connection/connection.ts";
import type { Client } from "./connection/create-client.ts";
import type { KeyNames } from "./key-names.ts";

const HOW_TO_MOVE = "stop Turnfold and run `turnfold migrate --from REDIS_URL --to POSTGRES_URL`";

async function holdsSessions(client: Client, names: KeyNames): Promise<boolean> {
  for (const shard of names.shards)
    for (const tenant of await client.smembers(shard.tenants))
      if (await client.exists(shard.listing(tenant))) return true;
  return false;
}

/**
 * A Redis that was the whole store must not become a mere queue while its sessions or keys are nowhere else.
 * A move leaves its source as it was, so if `storage` has some too, the answer is only a warning.
 */
export async function refuseUnmovedData(
  connection: Connection,
  names: KeyNames,
  storage: Storage,
): Promise<string | undefined> {
  const [hasSessions, hasKeys] = await connection.run((client) =>
    Promise.all([holdsSessions(client, names), client.exists(names.apiKeys)]),
  );
  const unmoved = [
    hasSessions && (await storage.log.tenants()).length === 0 && "sessions",
    hasKeys && (await storage.keys.isEmpty()) && "keys",
  ].filter(Boolean);
  if (unmoved.length > 0) {
    throw new TurnfoldError(
      "invalid_request",
      `Redis holds ${unmoved.join(" and ")}, and PostgreSQL holds none. With --postgres, Redis is only the queue, ` +
        `so they would be out of sight. To move them, ${HOW_TO_MOVE}. To start without them, name an empty Redis database`,
    );
  }
  if (!hasSessions && !hasKeys) return undefined;
  return (
    "Redis holds sessions or keys of its own. With --postgres they are not served, and no delete reaches them. " +
    `If they have not been moved, ${HOW_TO_MOVE}. Then delete them from Redis`
  );
}
