import type { CheckOptions, Storage, Store } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import { Connection } from "./connection/connection.ts";
import { inspectServer, type ServerReport } from "./connection/inspect-server.ts";
import { parseRedisUrl } from "./connection/parse-redis-url.ts";
import { createCounters } from "./counters.ts";
import { KeyNames } from "./key-names.ts";
import { createKeyStore } from "./key-store.ts";
import { layoutVersionOf, migrateLayout } from "./layout.ts";
import { Packer } from "./log/packer.ts";
import { createSessionLog } from "./log/session-log.ts";
import { Watchers } from "./log/watchers.ts";
import { type BullQueues, DEFAULT_PREFIX, openQueue, type RedisStoreOptions } from "./queue/open-queue.ts";
import { createTenantStore } from "./tenant-store.ts";

export type RedisStore = Store & BullQueues;

function inspectServers(
  connection: Connection,
  names: KeyNames,
  options: CheckOptions,
): Promise<ServerReport[]> {
  return connection.run(async (client) => {
    const reports = await Promise.all(connection.primaries().map((server) => inspectServer(server, options)));
    // A node that is down may be missing from the list of servers, so every shard is asked as well.
    await Promise.all(names.shards.map(({ outbox }) => client.exists(outbox)));
    return reports;
  });
}

async function prepareServer(connection: Connection, names: KeyNames): Promise<void> {
  const reports = await inspectServers(connection, names, { withAddresses: true });
  const eviction = reports.find((report) => report.eviction)?.eviction;
  if (eviction) throw new TurnfoldError("store_unavailable", eviction);
  await connection.run((client) => migrateLayout(client, names));
}

export async function openRedisStore(options: RedisStoreOptions): Promise<RedisStore> {
  const names = new KeyNames(options.prefix ?? DEFAULT_PREFIX);
  const { connection, queue, board, onError } = await openQueue(options, names.queuePrefix, (opened) =>
    prepareServer(opened, names),
  );
  const storage = storageOn(connection, names, onError);
  return {
    ...storage,
    ...board,
    queue,
    async close() {
      await queue.close();
      await storage.close();
    },
  };
}

/** For reading a store that exists. Opening it writes nothing, so an old layout cannot be listed by activity. */
export async function openRedisToRead(options: Pick<RedisStoreOptions, "url" | "prefix">): Promise<Storage> {
  const names = new KeyNames(options.prefix ?? DEFAULT_PREFIX);
  const connection = await Connection.open(parseRedisUrl(options.url));
  try {
    if (!(await connection.run((client) => layoutVersionOf(client, names))))
      throw new TurnfoldError("store_unavailable", "This Redis holds no Turnfold store");
  } catch (error) {
    connection.client.disconnect();
    throw error;
  }
  return storageOn(connection, names, () => {});
}

function storageOn(connection: Connection, names: KeyNames, onError: (error: unknown) => void): Storage {
  const watchers = new Watchers(connection);
  const packer = new Packer(connection, onError);
  return {
    kind: "redis",
    log: createSessionLog(connection, names, watchers, packer),
    counters: createCounters(connection, names),
    keys: createKeyStore(connection, names),
    tenants: createTenantStore(connection, names),
    async check(checkOptions = {}) {
      const reports = await inspectServers(connection, names, checkOptions);
      const warnings = reports.flatMap(({ eviction, persistence, unchecked }) =>
        [eviction ?? [], persistence ?? [], unchecked ?? []].flat(),
      );
      return { warnings: [...new Set(warnings)] };
    },
    async assertWritable() {
      // The key never exists, so this stores nothing. A full or read-only server refuses it like any write.
      await connection.run((client) =>
        Promise.all(names.shards.map((shard) => client.set(shard.named("probe", ""), "", "XX"))),
      );
    },
    onReconnect(listener) {
      // A cluster reports a failover as a node that has left its list of primaries.
      connection.client.on("ready", listener).on("-node", listener);
    },
    async close() {
      await Promise.all([watchers.close(), packer.close()]);
      connection.client.disconnect();
    },
  };
}
