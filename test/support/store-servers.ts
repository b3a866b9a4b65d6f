import type { Store } from "@turnfold/engine";
import { openPostgresStorage } from "@turnfold/store-postgres";
import { openRedisStore, withRedisQueue } from "@turnfold/store-redis";
import { openSqliteStore } from "@turnfold/store-sqlite";
import { startPostgres, type TestPostgres } from "./postgres.ts";
import { startRedis, type TestRedis } from "./redis.ts";

export interface StoreServers {
  /** The store, or beside PostgreSQL the queue. */
  redis: TestRedis | undefined;
  postgres: TestPostgres | undefined;
  /** What names the store to the command. */
  args: string[];
  open(this: void): Promise<Store>;
}

/** Starts what a store needs, until `stack` ends. Its data stays in `folder`, for a later start to serve. */
export async function startStoreServers(
  kind: Store["kind"],
  folder: string,
  stack: AsyncDisposableStack,
): Promise<StoreServers> {
  const own = <Server extends { stop(): Promise<void> }>(server: Server): Server =>
    stack.adopt(server, () => server.stop());
  if (kind === "sqlite") {
    const open = (): Promise<Store> => openSqliteStore({ dataDir: folder });
    return { redis: undefined, postgres: undefined, args: ["--data", folder], open };
  }
  // A mere queue is not kept: the logs must bring its jobs back.
  const redis = own(await startRedis({ durable: kind === "redis", args: ["--dir", folder] }));
  const args = ["--redis", redis.url];
  if (kind === "redis")
    return { redis, postgres: undefined, args, open: () => openRedisStore({ url: redis.url }) };
  const postgres = own(await startPostgres({ keepIn: folder }));
  return {
    redis,
    postgres,
    args: [...args, "--postgres", postgres.url],
    open: async () => withRedisQueue(await openPostgresStorage({ url: postgres.url }), { url: redis.url }),
  };
}
