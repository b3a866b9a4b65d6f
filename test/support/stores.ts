import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Store } from "@turnfold/engine";
import { openPostgresStorage } from "@turnfold/store-postgres";
import { openRedisStore, withRedisQueue } from "@turnfold/store-redis";
import { openSqliteStore } from "@turnfold/store-sqlite";
import { afterAll, afterEach, beforeAll } from "vitest";
import { isFullRun } from "./full-run.ts";
import { startPgBouncer, startPostgres } from "./postgres.ts";
import { startRedis, startRedisCluster } from "./redis.ts";

/** The stores that bring their own queue. */
export const STORE_KINDS = ["sqlite", "redis"] as const;
export const EVERY_STORE = [...STORE_KINDS, "postgres"] as const;
/** For tests of what is built on a store. The store contract shows that all act alike, so these take fewer. */
export const BEHAVIOR_STORES: ReadonlyArray<Store["kind"]> = isFullRun ? STORE_KINDS : ["sqlite"];
/** For tests of what leans on counters, keys and tenant records, which each store keeps in its own way. */
export const ADMIN_STORES: ReadonlyArray<Store["kind"]> = isFullRun ? EVERY_STORE : ["sqlite"];
export type StoreKind = Store["kind"] | "redis-cluster" | "postgres-pooled";

export interface TestStores {
  /** An empty store. */
  open(): Promise<Store>;
  /** Another store on the same data, as a second process or a restart would have. */
  reopen(store: Store): Promise<Store>;
}

interface Backend {
  open(namespace: string): Promise<Store>;
  stop(): Promise<void>;
}

/** Each store has a database of its own, and its queue in Redis. */
async function startPostgresBackend(isPooled: boolean): Promise<Backend> {
  const [postgres, redis] = await Promise.all([
    startPostgres({ durable: false }),
    startRedis({ durable: false }),
  ]);
  const pooler = isPooled ? await startPgBouncer(postgres) : undefined;
  const urls = new Map<string, string>();
  return {
    async open(prefix) {
      const url = urls.get(prefix) ?? (await postgres.createDatabase());
      urls.set(prefix, url);
      const storage = await openPostgresStorage({ url: pooler?.urlOf(url) ?? url });
      return withRedisQueue(storage, { url: redis.url, prefix });
    },
    async stop() {
      await Promise.all([pooler?.stop(), postgres.stop(), redis.stop()]);
    },
  };
}

async function startBackend(kind: StoreKind): Promise<Backend> {
  if (kind.startsWith("postgres")) return startPostgresBackend(kind === "postgres-pooled");
  if (kind === "sqlite") {
    const root = mkdtempSync(join(tmpdir(), "turnfold-sqlite-"));
    return {
      open: (namespace) => openSqliteStore({ dataDir: join(root, namespace) }),
      stop: async () => rmSync(root, { recursive: true, force: true }),
    };
  }
  const redis = await (kind === "redis" ? startRedis : startRedisCluster)({ durable: false });
  return { open: (prefix) => openRedisStore({ url: redis.url, prefix }), stop: () => redis.stop() };
}

/**
 * Call it inside `describe.each(BEHAVIOR_STORES)("on %s", (kind) => …)`. Stores are closed after each test, or
 * with `"suite"` after the last.
 */
export function useStores(kind: StoreKind, lifetime: "test" | "suite" = "test"): TestStores {
  let backend: Backend;
  const namespaces = new Map<Store, string>();

  async function open(namespace: string) {
    const store = await backend.open(namespace);
    namespaces.set(store, namespace);
    return store;
  }

  async function closeAll() {
    await Promise.all([...namespaces.keys()].map((store) => store.close()));
    namespaces.clear();
  }

  beforeAll(async () => void (backend = await startBackend(kind)));
  if (lifetime === "test") afterEach(closeAll);
  afterAll(() => closeAll().finally(() => backend.stop()));
  return { open: () => open(randomUUID()), reopen: (store) => open(namespaces.get(store)!) };
}
