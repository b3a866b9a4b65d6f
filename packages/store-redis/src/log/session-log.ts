import type { SessionLog } from "@turnfold/engine";
import type { Connection } from "../connection/connection.ts";
import type { KeyNames } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { toBatches } from "./batches.ts";
import { claimDueSessions } from "./claim-due-sessions.ts";
import { listSessions } from "./list-sessions.ts";
import type { Packer } from "./packer.ts";
import { readPage } from "./read-page.ts";
import { decodeRecord, encodeRecord } from "./records.ts";
import type { Watchers } from "./watchers.ts";

export function createSessionLog(
  connection: Connection,
  names: KeyNames,
  watchers: Watchers,
  packer: Packer,
): SessionLog {
  let appendsInFlight = 0;
  return {
    async append(session, write) {
      // Setting up zstd is most of a small append's cost, so it is skipped while other appends are in flight.
      const batches = await toBatches(write.expectedVersion, write.events, { hurry: appendsInFlight > 0 });
      const sessionKeys = names.session(session);
      const { name, shard, log, head, index, snapshot } = sessionKeys;
      const keys = [log, head, index, snapshot, shard.outbox, shard.listing(session.tenant), shard.tenants];
      const values = [
        name,
        session.tenant,
        session.incarnation,
        write.expectedVersion,
        write.row,
        write.dueAt ?? "",
        write.snapshot === undefined ? "" : await encodeRecord([write.snapshot]),
        batches.length,
        ...batches.flat(),
        ...write.index.flat(),
      ];
      appendsInFlight++;
      const tailLength = await connection
        .run((client) => runScript(client, "appendEvents", keys, values))
        .finally(() => appendsInFlight--);
      packer.packIfWorthwhile(sessionKeys, session.incarnation, tailLength);
      return tailLength > 0;
    },

    read: (session, after, limit, size = { bytes: Infinity }) =>
      readPage(connection, names.session(session), { after, limit, ...size }),

    async readSnapshot(session) {
      const record = await connection.run((client) => client.getBuffer(names.session(session).snapshot));
      return record ? (await decodeRecord(record))[0] : undefined;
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
      const { name, shard, log, packed, head, index, snapshot } = names.session(session);
      const keys = [log, packed, head, index, snapshot, shard.outbox, shard.listing(session.tenant)];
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
