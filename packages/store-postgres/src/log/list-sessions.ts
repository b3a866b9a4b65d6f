import type { ListedSession, ListOrder } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Database } from "../connection/database.ts";

const CURSORS = { created: /^\d{1,15}$/, active: /^\d{1,15}-\d{1,15}$/ };
const LATEST = Number.MAX_SAFE_INTEGER;

/** Steps through the index from one tenant to the next, and so reads one log of each. */
const TENANTS = `
  WITH RECURSIVE present (name) AS (
    SELECT min(tenant) FROM turnfold.logs
    UNION ALL
    SELECT (SELECT min(tenant) FROM turnfold.logs WHERE tenant > name) FROM present WHERE name IS NOT NULL
  )
  SELECT name FROM present WHERE name IS NOT NULL UNION SELECT name FROM turnfold.past_tenants`;

export async function listSessions(
  database: Database,
  tenant: string,
  limit: number,
  cursor: string | undefined,
  order: ListOrder,
): Promise<ListedSession[]> {
  if (cursor !== undefined && !CURSORS[order].test(cursor))
    throw new TurnfoldError("invalid_request", "cursor: not one that a listing returned");
  const [place = LATEST, activeAt = LATEST] = cursor?.split("-").map(Number).reverse() ?? [];
  const query = "SELECT * FROM turnfold.list_sessions($1, $2, $3, $4)";
  return database.read(query, tenant, limit, place, order === "active" ? activeAt : null);
}

export async function listTenants(database: Database): Promise<string[]> {
  return (await database.read<{ name: string }>(TENANTS)).map(({ name }) => name);
}
