import type { CheckOptions, Store } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Queue } from "bullmq";
import { Connection } from "./connection/connection.ts";
import { inspectServer, type ServerReport } from "./connection/inspect-server.ts";
import { parseRedisUrl } from "./connection/parse-redis-url.ts";
import { createCounters } from "./counters.ts";
import { KeyNames } from "./key-names.ts";
import { createKeyStore } from "./key-store.ts";
import { Packer } from "./log/packer.ts";
import { createSessionLog } from "./log/session-log.ts";
import { Watchers } from "./log/watchers.ts";
import { DEFAULT_JOB_TIMINGS, type JobTimings } from "./queue/consumer.ts";
import { BullJobQueue } from "./queue/job-queue.ts";

/** The version of the key layout. Records and events carry their own. */
const LAYOUT_VERSION = 1;

export interface RedisStoreOptions {
  /** `redis://` or `rediss://`. For a cluster, any one node. */
  url: string;
  /** The start of every key, which lets deployments share a Redis. */
  prefix?: string;
  jobTimings?: JobTimings;
  /** Told of failures in the background, from which the store recovers by itself. */
  onError?(this: void, error: Error): void;
}

export interface RedisStore extends Store {
  /** For Bull Board. */
  readonly bullQueues: Queue[];
  /** Bull Board's page about the server needs INFO. */
  readonly allowsInfo: boolean;
}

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

async function refuseUnfitServer(connection: Connection, names: KeyNames): Promise<void> {
  const reports = await inspectServers(connection, names, { withAddresses: true });
  const eviction = reports.find((report) => report.eviction)?.eviction;
  if (eviction) throw new TurnfoldError("store_unavailable", eviction);
  const version = await connection.run((client) => client.get(names.format));
  if (version === null) await connection.run((client) => client.setnx(names.format, LAYOUT_VERSION));
  if (Number(version) > LAYOUT_VERSION) {
    throw new TurnfoldError(
      "store_unavailable",
      `Redis holds layout version ${version}, and this release reads up to ${LAYOUT_VERSION}. Upgrade Turnfold`,
    );
  }
}

export async function openRedisStore(options: RedisStoreOptions): Promise<RedisStore> {
  const names = new KeyNames(options.prefix ?? "turnfold");
  const connection = await Connection.open(parseRedisUrl(options.url));
  const onError = (error: unknown): void => options.onError?.(connection.describe(error));
  let queue: BullJobQueue;
  try {
    await refuseUnfitServer(connection, names);
    queue = new BullJobQueue(connection, {
      ...(options.jobTimings ?? DEFAULT_JOB_TIMINGS),
      prefix: names.queuePrefix,
      onError,
    });
    await queue.bull.waitUntilReady();
  } catch (error) {
    connection.client.disconnect();
    throw connection.explain(error);
  }
  const watchers = new Watchers(connection);
  const packer = new Packer(connection, onError);
  return {
    kind: "redis",
    log: createSessionLog(connection, names, watchers, packer),
    queue,
    counters: createCounters(connection, names),
    keys: createKeyStore(connection, names),
    bullQueues: [queue.bull],
    allowsInfo: connection.traits.allowsInfo,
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
      await queue.close();
      await Promise.all([watchers.close(), packer.close()]);
      connection.client.disconnect();
    },
  };
}
