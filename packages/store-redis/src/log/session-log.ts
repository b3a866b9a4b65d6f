import type { SessionLog } from "@turnfold/engine";
import type { Connection } from "../connection/connection.ts";
import { type KeyNames, keysOfLog } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { appendEvents } from "./append-events.ts";
import { claimDueSessions } from "./claim-due-sessions.ts";
import { listSessions } from "./list-sessions.ts";
import type { Packer } from "./packer.ts";
import { readPage } from "./read-page.ts";
import { decodeRecord } from "./records.ts";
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
      const hurry = appendsInFlight++ > 0;
      const keys = names.session(session);
      const tailLength = await appendEvents(connection, keys, session, write, { hurry }).finally(
        () => appendsInFlight--,
      );
      packer.packIfWorthwhile(keys, session.incarnation, tailLength);
      return tailLength > 0;
    },

    async appendToReplacement(session, incarnation, write) {
      const keys = names.session(session);
      if (write.expectedVersion === 0) {
        const hidden = keysOfLog(keys.replacement());
        const hasBegun = await connection.run((client) =>
          runScript(client, "beginReplacement", [keys.head, ...hidden], [session.incarnation, incarnation]),
        );
        if (!hasBegun) return false;
      }
      return (
        (await appendEvents(
          connection,
          keys,
          { ...session, incarnation },
          { ...write, activeAt: undefined },
        )) > 0
      );
    },

    async replace(session, incarnation, expectedVersion) {
      const sessionKeys = names.session(session);
      const keys = [sessionKeys, sessionKeys.replacement()].flatMap(keysOfLog);
      const values = [session.incarnation, expectedVersion, incarnation];
      return (await connection.run((client) => runScript(client, "replaceLog", keys, values))) === 1;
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
      const sessionKeys = names.session(session);
      const { name, shard } = sessionKeys;
      const listings = [shard.outbox, shard.listing(session.tenant), shard.activity(session.tenant)];
      const keys = [...listings, ...[sessionKeys, sessionKeys.replacement()].flatMap(keysOfLog)];
      const values = [name, session.incarnation, expectedVersion ?? ""];
      return (await connection.run((client) => runScript(client, "eraseSession", keys, values))) === 1;
    },

    list: (tenant, limit, cursor, order = "created") =>
      connection.run((client) => listSessions(client, names, { tenant, order }, limit, cursor)),

    async forgetTenant(tenant) {
      await connection.run((client) =>
        Promise.all(
          names.shards.map((shard) =>
            runScript(client, "forgetTenant", [shard.listing(tenant), shard.tenants], [tenant]),
          ),
        ),
      );
    },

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
