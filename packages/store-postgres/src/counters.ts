import type { Counters } from "@turnfold/engine";
import type { Database } from "./connection/database.ts";

interface Counter {
  field: string;
  value: number;
}

const GROUPS = `
  SELECT encode(hash, 'hex') AS cursor, name, (extract(epoch FROM expires_at) * 1000)::bigint AS "expiresAt"
  FROM turnfold.counter_groups
  WHERE hash > decode($1, 'hex') AND (expires_at IS NULL OR expires_at > now()) ORDER BY hash LIMIT 1000`;

const DROP_EXPIRED = `
  DELETE FROM turnfold.counter_groups WHERE hash = ANY (ARRAY(
    SELECT hash FROM turnfold.counter_groups WHERE expires_at <= now() LIMIT 1000 FOR UPDATE SKIP LOCKED))`;

const byField = (counters: Counter[]): Record<string, number> =>
  Object.fromEntries(counters.map(({ field, value }) => [field, value]));

export function createCounters(database: Database): Counters {
  return {
    add: async (group, amounts, ttlMs) =>
      byField(
        await database.write(
          "SELECT * FROM turnfold.add_counters($1, $2, $3, $4)",
          group,
          Object.keys(amounts),
          Object.values(amounts),
          ttlMs ?? null,
        ),
      ),

    read: async (group) => byField(await database.read("SELECT * FROM turnfold.read_counters($1)", group)),

    async clear(group) {
      await database.write("DELETE FROM turnfold.counter_groups WHERE hash = turnfold.hash_of($1)", group);
    },

    async *groups() {
      for (let after = ""; ;) {
        const page = await database.read<{ cursor: string; name: string; expiresAt: number | null }>(
          GROUPS,
          after,
        );
        if (page.length === 0) return;
        for (const { name, expiresAt } of page) yield { name, expiresAt: expiresAt ?? undefined };
        after = page.at(-1)!.cursor;
      }
    },
  };
}

export async function dropExpiredCounters(database: Database): Promise<void> {
  await database.write(DROP_EXPIRED);
}
