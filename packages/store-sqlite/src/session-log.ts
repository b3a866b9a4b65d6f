import type { LogWrite, SessionKey, SessionLog, SessionRef } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Database } from "./database.ts";
import { eraseDeleted, markDeleted } from "./erase-sessions.ts";
import { readHead, type SessionHead } from "./session-head.ts";
import type { Watchers } from "./watchers.ts";

export function createSessionLog(database: Database, watchers: Watchers): SessionLog {
  function headOfIncarnation(session: SessionRef): SessionHead | undefined {
    const head = readHead(database, session);
    return head?.incarnation === session.incarnation ? head : undefined;
  }

  function create({ tenant, id, incarnation }: SessionRef): void {
    database.run("INSERT OR IGNORE INTO tenants VALUES (?)", tenant);
    database.run(
      "INSERT OR IGNORE INTO sessions (tenant, id, incarnation, version, row) VALUES (?, ?, ?, 0, '')",
      tenant,
      id,
      incarnation,
    );
  }

  function append(session: SessionRef, write: LogWrite): boolean {
    if (write.expectedVersion === 0) create(session);
    const head = headOfIncarnation(session);
    if (head?.version !== write.expectedVersion) return false;
    const { serial } = head;
    let { version } = head;
    for (const event of write.events)
      database.run("INSERT INTO events VALUES (?, ?, ?)", serial, ++version, event);
    // With a statement for each key, each takes longer the more pages the write has changed.
    database.run(
      "INSERT OR REPLACE INTO positions SELECT ?, value ->> 0, value ->> 1 FROM json_each(?)",
      serial,
      JSON.stringify(write.index),
    );
    if (write.snapshot !== undefined) {
      database.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", serial, write.snapshot);
    }
    database.run(
      "UPDATE sessions SET version = ?, row = ?, due_at = ? WHERE serial = ?",
      version,
      write.row,
      write.dueAt,
      serial,
    );
    return true;
  }

  return {
    async append(session, write) {
      const stored = await database.write(() => append(session, write));
      if (stored) watchers.wake(session);
      return stored;
    },

    read: (session, after, limit, { bytes, fromEnd } = { bytes: Infinity }) =>
      database.read(() => {
        const head = readHead(database, session);
        if (!head) return undefined;
        const rows = database.iterate<{ event: string; size: number }>(
          `SELECT event, octet_length(event) AS size FROM events
           WHERE session = ? AND position > ? AND position <= ? ORDER BY position ${fromEnd ? "DESC" : "ASC"}`,
          head.serial,
          after,
          after + limit,
        );
        const events: string[] = [];
        for (const { event, size } of rows) {
          events.push(event);
          if ((bytes -= size) <= 0) break;
        }
        if (fromEnd) events.reverse();
        return { incarnation: head.incarnation, version: head.version, events };
      }),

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
        const head = headOfIncarnation(session);
        if (!head) return;
        const query = `INSERT INTO positions VALUES (?, ?, ?)
          ON CONFLICT DO UPDATE SET position = max(position, excluded.position)`;
        for (const [key, position] of index) database.run(query, head.serial, key, position);
      }),

    async delete(session, expectedVersion) {
      const serial = await database.write(() => {
        const head = headOfIncarnation(session);
        if (!head || head.version !== (expectedVersion ?? head.version)) return undefined;
        markDeleted(database, head.serial);
        return head.serial;
      });
      if (serial === undefined) return false;
      watchers.wake(session);
      await eraseDeleted(database, serial);
      return true;
    },

    async list(tenant, limit, cursor) {
      if (cursor !== undefined && !/^\d{1,15}$/.test(cursor)) {
        throw new TurnfoldError("invalid_request", "cursor: not one that a listing returned");
      }
      return database.read(() =>
        database
          .all<{ row: string; serial: number }>(
            "SELECT row, serial FROM sessions WHERE tenant = ? AND serial < ? ORDER BY serial DESC LIMIT ?",
            tenant,
            Number(cursor ?? Infinity),
            limit,
          )
          .map(({ row, serial }) => ({ row, cursor: String(serial) })),
      );
    },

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
