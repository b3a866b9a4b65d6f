import type { Storage, Store } from "@turnfold/engine";

export const DEFAULT_DATA_DIR = ".turnfold";

export interface StoreOptions {
  data?: string;
  redis?: string;
  postgres?: string;
}

interface Use {
  /** Told of what the operator should know, though the store goes on. */
  onError?(this: void, error: Error): void;
  isWorker?: boolean;
}

const NEEDS_QUEUE =
  "With --postgres, the job queue needs Redis: add --redis <url> or TURNFOLD_REDIS_URL. That Redis holds only job ids, and need not persist";

/** An option on the command line wins over the environment. */
function serversOf({ data, redis, postgres }: StoreOptions): Omit<StoreOptions, "data"> {
  if (data !== undefined) return {};
  return {
    redis: redis ?? (process.env.TURNFOLD_REDIS_URL || undefined),
    postgres: postgres ?? (process.env.TURNFOLD_POSTGRES_URL || undefined),
  };
}

async function openPostgres(url: string, stack: AsyncDisposableStack, { onError }: Use): Promise<Storage> {
  const { openPostgresStorage } = await import("@turnfold/store-postgres");
  return stack.adopt(await openPostgresStorage({ url, onError }), (storage) => storage.close());
}

/** The store is closed with `stack`. */
export async function openStore(
  options: StoreOptions,
  stack: AsyncDisposableStack,
  use: Use = {},
): Promise<Store> {
  const { redis, postgres } = serversOf(options);
  const own = (store: Store): Store => stack.adopt(store, () => store.close());
  if (redis === undefined) {
    if (postgres !== undefined) throw new Error(NEEDS_QUEUE);
    const { openSqliteStore } = await import("@turnfold/store-sqlite");
    return own(await openSqliteStore({ dataDir: options.data ?? DEFAULT_DATA_DIR }));
  }
  const { openRedisStore, withRedisQueue } = await import("@turnfold/store-redis");
  const redisOptions = { url: redis, onError: use.onError };
  if (postgres === undefined) return own(await openRedisStore(redisOptions));
  const storage = await openPostgres(postgres, stack, use);
  return own(await withRedisQueue(storage, { ...redisOptions, isQueueNeeded: use.isWorker }));
}

/** For a command that queues no job, PostgreSQL alone will do. */
export function openStorage(options: StoreOptions, stack: AsyncDisposableStack): Promise<Storage> {
  const { redis, postgres } = serversOf(options);
  const use: Use = { onError: ({ message }) => console.error(message) };
  return postgres !== undefined && redis === undefined
    ? openPostgres(postgres, stack, use)
    : openStore(options, stack, use);
}
