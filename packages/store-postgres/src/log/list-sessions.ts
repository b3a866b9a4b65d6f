import type { ListedSession, ListOrder } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Database } from "../connection/database.ts";

/** A cursor is a row's values in these columns. */
const COLUMNS = { created: ["place"], active: ["active_at", "place"] };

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
  const columns = COLUMNS[order];
  const before = cursor?.split("-") ?? columns.map(() => "9".repeat(15));
  if (before.length !== columns.length || !before.every((value) => /^\d{1,15}$/.test(value)))
    throw new TurnfoldError("invalid_request", "cursor: not one that a listing returned");
  const query = `
    SELECT id, listed_row AS row, concat_ws('-', ${columns.join()}) AS cursor FROM turnfold.logs
    WHERE tenant = $1 AND place > 0 AND (${columns.join()}) < (${columns.map((_, i) => `$${i + 3}`).join()})
    ORDER BY ${columns.join(" DESC, ")} DESC LIMIT $2`;
  return database.read(query, tenant, limit, ...before);
}

export async function listTenants(database: Database): Promise<string[]> {
  return (await database.read<{ name: string }>(TENANTS)).map(({ name }) => name);
}
