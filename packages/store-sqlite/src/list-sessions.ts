import type { ListedSession, ListOrder } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Database } from "./database.ts";

/** A cursor is a row's values in these columns. */
const ORDERS = {
  created: { columns: ["place"], cursor: /^\d{1,15}$/ },
  active: { columns: ["active_at", "place"], cursor: /^\d{1,15}-\d{1,15}$/ },
};

export async function listSessions(
  database: Database,
  tenant: string,
  limit: number,
  cursor: string | undefined,
  order: ListOrder,
): Promise<ListedSession[]> {
  const { columns } = ORDERS[order];
  if (cursor !== undefined && !ORDERS[order].cursor.test(cursor))
    throw new TurnfoldError("invalid_request", "cursor: not one that a listing returned");
  const query = `
    SELECT id, row, ${columns.join(" || '-' || ")} || '' AS cursor FROM sessions
    WHERE tenant = ? AND version > 0 AND (${columns.join()}) < (${columns.map(() => "?").join()})
    ORDER BY ${columns.join(" DESC, ")} DESC LIMIT ?`;
  const before = cursor?.split("-").map(Number) ?? columns.map(() => Infinity);
  const rows = await database.read(() => database.all<ListedSession>(query, tenant, ...before, limit));
  return rows.map((row) => ({ ...row }));
}
