import type { Store } from "@turnfold/engine";

export const DEFAULT_DATA_DIR = ".turnfold";

export interface StoreOptions {
  data?: string;
  redis?: string;
}

/** An option on the command line wins over the environment. The store is closed with `stack`. */
export async function openStore(
  { data, redis }: StoreOptions,
  stack: AsyncDisposableStack,
  onError?: (error: Error) => void,
): Promise<Store> {
  const url = data === undefined ? (redis ?? (process.env.TURNFOLD_REDIS_URL || undefined)) : undefined;
  const store =
    url === undefined
      ? await (await import("@turnfold/store-sqlite")).openSqliteStore({ dataDir: data ?? DEFAULT_DATA_DIR })
      : await (await import("@turnfold/store-redis")).openRedisStore({ url, onError });
  return stack.adopt(store, () => store.close());
}
