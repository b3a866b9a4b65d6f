import type { Counters } from "@turnfold/engine";
import type { Database } from "./database.ts";

// A new field takes the expiry that its group already has.
const ADD = `
  INSERT INTO counters VALUES (?1, ?2, ?3, (SELECT expires_at FROM counters WHERE name = ?1))
  ON CONFLICT DO UPDATE SET value = value + excluded.value
  RETURNING value`;

const GROUPS = `
  SELECT DISTINCT name, expires_at FROM counters
  WHERE name > ? AND (expires_at IS NULL OR expires_at > ?) ORDER BY name LIMIT 1000`;

export function createCounters(database: Database): Counters {
  return {
    add: (group, amounts, ttlMs) =>
      database.write(() => {
        const now = Date.now();
        database.run("DELETE FROM counters WHERE expires_at <= ?", now);
        const totals = Object.entries(amounts).map(
          ([field, amount]) =>
            [field, database.get<{ value: number }>(ADD, group, field, amount)!.value] as const,
        );
        if (ttlMs !== undefined)
          database.run("UPDATE counters SET expires_at = ? WHERE name = ?", now + ttlMs, group);
        return Object.fromEntries(totals);
      }),

    read: (group) =>
      database.read(() => {
        const rows = database.all<{ field: string; value: number }>(
          "SELECT field, value FROM counters WHERE name = ? AND (expires_at IS NULL OR expires_at > ?)",
          group,
          Date.now(),
        );
        return Object.fromEntries(rows.map(({ field, value }) => [field, value]));
      }),

    clear: (group) => database.write(() => database.run("DELETE FROM counters WHERE name = ?", group)),
    async *groups() {
      for (let after = ""; ;) {
        const page = await database.read(() =>
          database.all<{ name: string; expires_at: number | null }>(GROUPS, after, Date.now()),
        );
        if (page.length === 0) return;
        for (const { name, expires_at } of page) yield { name, expiresAt: expires_at ?? undefined };
        after = page.at(-1)!.name;
      }
    },
  };
}
