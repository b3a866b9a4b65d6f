import type { CheckOptions, Storage } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Connection } from "./connection/connection.ts";
import { inspectServer } from "./connection/inspect-server.ts";
import { KeyNames } from "./key-names.ts";
import type { RedisStore } from "./open-redis-store.ts";
import { DEFAULT_PREFIX, openQueue, type RedisStoreOptions } from "./queue/open-queue.ts";
import { refuseUnmovedData } from "./refuse-unmoved-data.ts";

export interface RedisQueueOptions extends RedisStoreOptions {
  /** `check` rejects while the queue is away. Otherwise it warns, since sessions can still be read and written. */
  isQueueNeeded?: boolean;
}

/** The logs bring back any job, so this Redis need not persist. But BullMQ breaks when single keys vanish. */
async function findEviction(connection: Connection, options: CheckOptions): Promise<string | undefined> {
  const reports = await connection.run(() =>
    Promise.all(connection.primaries().map((server) => inspectServer(server, options, "jobs"))),
  );
  return reports.find((report) => report.eviction)?.eviction;
}

/** Makes a store of another server's storage, with only the queue in Redis. Closing it closes both. */
export async function withRedisQueue(storage: Storage, options: RedisQueueOptions): Promise<RedisStore> {
  const names = new KeyNames(options.prefix ?? DEFAULT_PREFIX);
  // A queue of its own: a worker whose logs are in Redis would take these jobs, find no session and drop them.
  const { connection, queue, board } = await openQueue(
    options,
    `${names.queuePrefix}:${storage.kind}`,
    async (opened) => {
      const eviction = await findEviction(opened, { withAddresses: true });
      if (eviction) throw new TurnfoldError("store_unavailable", eviction);
      const warning = await refuseUnmovedData(opened, names, storage);
      if (warning) options.onError?.(new Error(warning));
    },
  );

  const checkQueue = (checkOptions: CheckOptions): Promise<string | undefined> =>
    findEviction(connection, checkOptions).catch((error: TurnfoldError) => {
      if (options.isQueueNeeded) throw error;
      const reason = (checkOptions.withAddresses && error.operatorMessage) || error.message;
      return `${reason}. Summaries wait until the queue is back`;
    });

  return {
    ...storage,
    ...board,
    queue,
    async check(checkOptions = {}) {
      const [{ warnings }, ofQueue] = await Promise.all([
        storage.check(checkOptions),
        checkQueue(checkOptions),
      ]);
      return { warnings: warnings.concat(ofQueue ?? []) };
    },
    async close() {
      await queue.close();
      connection.client.disconnect();
      await storage.close();
    },
  };
}
