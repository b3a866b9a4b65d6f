import type { SessionLog } from "@turnfold/engine";
import type { Connection } from "../connection/connection.ts";
import type { KeyNames } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { claimDueSessions } from "./claim-due-sessions.ts";
import { listSessions } from "./list-sessions.ts";
import { convertRecords, decodeRecord, encodeRecord } from "./records.ts";
import type { Watchers } from "./watchers.ts";

export function createSessionLog(connection: Connection, names: KeyNames, watchers: Watchers): SessionLog {
  return {
    async append(session, write) {
      const { name, shard, log, head, index, snapshot } = names.session(session);
      const keys = [log, head, index, snapshot, shard.outbox, shard.listing(session.tenant), shard.tenants];
      const values = [
        name,
        session.tenant,
        session.incarnation,
        write.expectedVersion,
        write.row,
        write.dueAt ?? "",
        write.snapshot === undefined ? "" : encodeRecord(write.snapshot),
        write.events.length,
        ...(await convertRecords(write.events, encodeRecord)),
        ...write.index.flat(),
      ];
      return (await connection.run((client) => runScript(client, "appendEvents", keys, values))) === 1;
    },

    async read(session, after, limit) {
      const { log, head } = names.session(session);
      const values = [after, Math.min(limit, Number.MAX_SAFE_INTEGER)];
      const reply = await connection.run((client) =>
        runScript(client, "readEventsBuffer", [log, head], values),
      );
      if (!reply) return undefined;
      const [incarnation, version, ...records] = reply;
      return {
        incarnation: incarnation.toString(),
        version,
        events: await convertRecords(records, decodeRecord),
      };
    },

    async readSnapshot(session) {
      const record = await connection.run((client) => client.getBuffer(names.session(session).snapshot));
      return record ? decodeRecord(record) : undefined;
    },

    async lookup(session, keys) {
      if (keys.length === 0) return [];
      const positions = await connection.run(
        (client) =>
          client.call("hmget", [names.session(session).index, ...keys]) as Promise<Array<string | null>>,
      );
      return positions.map((position) => (position === null ? undefined : Number(position)));
    },

    async restoreIndex(session, positions) {
      const { head, index } = names.session(session);
      const values = [session.incarnation, ...positions.flat()];
      await connection.run((client) => runScript(client, "restoreIndex", [head, index], values));
    },

    async delete(session, expectedVersion) {
      const { name, shard, log, head, index, snapshot } = names.session(session);
      const keys = [log, head, index, snapshot, shard.outbox, shard.listing(session.tenant)];
      const values = [name, session.incarnation, expectedVersion ?? ""];
      return (await connection.run((client) => runScript(client, "eraseSession", keys, values))) === 1;
    },

    list: (tenant, limit, cursor) =>
      connection.run((client) => listSessions(client, names, tenant, limit, cursor)),

    async tenants() {
      const byShard = await connection.run((client) =>
        Promise.all(names.shards.map((shard) => client.smembers(shard.tenants))),
      );
      return [...new Set(byShard.flat())].sort();
    },

    claimDue: (dueBy, retryAt, limit) =>
      connection.run((client) => claimDueSessions(client, names, { dueBy, retryAt, limit })),

    watch: (session, wake) => connection.run(() => watchers.add(names.session(session).log, wake)),
  };
}
