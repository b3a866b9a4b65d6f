import type { SessionKey, SessionLog, SessionRef } from "@turnfold/engine";
import type { Database } from "../connection/database.ts";
import { appendEvents } from "./append-events.ts";
import { eraseLeftovers, eraseLogs } from "./erase-logs.ts";
import { listSessions, listTenants } from "./list-sessions.ts";
import { lookUpPositions, restorePositions } from "./position-index.ts";
import { readPage } from "./read-page.ts";
import type { Watchers } from "./watchers.ts";

const SNAPSHOT = `
  SELECT snapshot FROM turnfold.snapshots
  WHERE log = (SELECT serial FROM turnfold.logs WHERE tenant = $1 AND id = $2)`;

const CLAIM_DUE = `
  UPDATE turnfold.logs SET due_at = $2 WHERE serial = ANY (ARRAY(
    SELECT serial FROM turnfold.logs WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
  RETURNING tenant, id`;

/** `onSweep` is called whenever a sweeper looks for due sessions. */
export function createSessionLog(database: Database, watchers: Watchers, onSweep: () => void): SessionLog {
  async function remove(
    session: SessionRef,
    expectedVersion: number | null,
    replacement: string | null,
  ): Promise<boolean> {
    const logs = await database.write<{ log: number }>(
      "SELECT * FROM turnfold.remove_log($1, $2, $3, $4, $5)",
      session.tenant,
      session.id,
      session.incarnation,
      expectedVersion,
      replacement,
    );
    if (logs.length === 0) return false;
    watchers.noteWrite(session);
    await eraseLogs(database, logs);
    return true;
  }

  return {
    async append(session, write) {
      const isStored = await appendEvents(database, session, write);
      if (isStored) watchers.noteWrite(session);
      return isStored;
    },

    read: (session, after, limit, size = { bytes: Infinity }) =>
      readPage(database, session, { after, limit, ...size }),

    readSnapshot: async ({ tenant, id }) =>
      (await database.read<{ snapshot: string }>(SNAPSHOT, tenant, id))[0]?.snapshot,

    lookup: (session, keys) => lookUpPositions(database, session, keys),
    restoreIndex: (session, index) => restorePositions(database, session, index),
    delete: (session, expectedVersion) => remove(session, expectedVersion ?? null, null),

    async appendToReplacement(session, incarnation, write) {
      const isStored = await appendEvents(database, session, write, incarnation);
      if (write.expectedVersion === 0) await eraseLeftovers(database);
      return isStored;
    },

    replace: (session, incarnation, expectedVersion) => remove(session, expectedVersion, incarnation),
    list: (tenant, limit, cursor, order = "created") => listSessions(database, tenant, limit, cursor, order),
    tenants: () => listTenants(database),

    async forgetTenant(tenant) {
      await database.write("DELETE FROM turnfold.past_tenants WHERE name = $1", tenant);
    },

    async claimDue(dueBy, retryAt, limit) {
      const due = await database.write<SessionKey>(CLAIM_DUE, dueBy, retryAt, limit);
      onSweep();
      return due;
    },

    watch: (session, wake) => watchers.add(session, wake),
  };
}
