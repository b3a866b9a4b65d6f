import type { SessionKey, SessionLog } from "@turnfold/engine";
import { appendEvents } from "./append-events.ts";
import type { Database } from "./database.ts";
import { eraseDeleted, markDeleted } from "./erase-sessions.ts";
import { listSessions } from "./list-sessions.ts";
import { readPage } from "./read-page.ts";
import { appendToReplacement, dropReplacement, swapInReplacement } from "./replacement.ts";
import { headOfIncarnation, readHead } from "./session-head.ts";
import type { Watchers } from "./watchers.ts";

export function createSessionLog(database: Database, watchers: Watchers): SessionLog {
  /** `hide` runs in a write, and answers the logs that it has marked as deleted. */
  async function erase(session: SessionKey, hide: () => number[]): Promise<boolean> {
    const serials = await database.write(hide);
    if (serials.length === 0) return false;
    watchers.wake(session);
    for (const serial of serials) await eraseDeleted(database, serial);
    return true;
  }

  return {
    async append(session, write) {
      const stored = await appendEvents(database, session, write);
      if (stored) watchers.wake(session);
      return stored;
    },

    read: (session, after, limit, size = { bytes: Infinity }) =>
      readPage(database, session, { after, limit, ...size }),

    readSnapshot: ({ tenant, id }) =>
      database.read(
        () =>
          database.get<{ snapshot: string }>(
            "SELECT snapshot FROM snapshots JOIN sessions ON session = serial WHERE tenant = ? AND id = ?",
            tenant,
            id,
          )?.snapshot,
      ),

    lookup: (session, keys) =>
      database.read(() => {
        const serial = readHead(database, session)?.serial ?? null;
        const query = "SELECT position FROM positions WHERE session = ? AND key = ?";
        return keys.map((key) => database.get<{ position: number }>(query, serial, key)?.position);
      }),

    restoreIndex: (session, index) =>
      database.write(() => {
        const head = headOfIncarnation(database, session);
        if (!head) return;
        const query = `INSERT INTO positions VALUES (?, ?, ?)
          ON CONFLICT DO UPDATE SET position = max(position, excluded.position)`;
        for (const [key, position] of index) database.run(query, head.serial, key, position);
      }),

    delete: (session, expectedVersion) =>
      erase(session, () => {
        const head = headOfIncarnation(database, session);
        if (!head || head.version !== (expectedVersion ?? head.version)) return [];
        return [markDeleted(database, head.serial), ...dropReplacement(database, head)];
      }),

    appendToReplacement: (session, incarnation, write) =>
      appendToReplacement(database, session, incarnation, write),

    replace: (session, incarnation, expectedVersion) =>
      erase(session, () => swapInReplacement(database, session, incarnation, expectedVersion)),

    list: (tenant, limit, cursor, order = "created") => listSessions(database, tenant, limit, cursor, order),

    forgetTenant: (tenant) =>
      database.write(() =>
        database.run(
          "DELETE FROM tenants WHERE name = ?1 AND NOT EXISTS (SELECT 1 FROM sessions WHERE tenant = ?1)",
          tenant,
        ),
      ),

    tenants: () =>
      database.read(() => database.all<{ name: string }>("SELECT name FROM tenants").map(({ name }) => name)),

    claimDue: (dueBy, retryAt, limit) =>
      database.write(() =>
        database
          .all<SessionKey>(
            `UPDATE sessions SET due_at = ?
             WHERE serial IN (SELECT serial FROM sessions WHERE due_at <= ? ORDER BY due_at LIMIT ?)
             RETURNING tenant, id`,
            retryAt,
            dueBy,
            limit,
          )
          .map(({ tenant, id }) => ({ tenant, id })),
      ),

    watch: (session, wake) => database.read(() => watchers.add(session, wake)),
  };
}
