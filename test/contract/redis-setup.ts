import { openRedisStore, type RedisStoreOptions } from "@turnfold/store-redis";
import { onTestFinished } from "vitest";
import { type RedisOptions, startRedis, startRedisCluster, type TestRedis } from "../support/redis.ts";

/** These all end with the test that calls them. */
export async function redisWith(options?: RedisOptions) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.stop());
  return redis;
}

export async function deploy(kind: "one server" | "a cluster"): Promise<{ url: string; nodes: TestRedis[] }> {
  if (kind === "one server") return redisWith().then((redis) => ({ url: redis.url, nodes: [redis] }));
  const cluster = await startRedisCluster();
  onTestFinished(() => cluster.stop());
  return cluster;
}

export async function openStore(url: string, options?: Partial<RedisStoreOptions>) {
  const store = await openRedisStore({ url, ...options });
  onTestFinished(() => store.close());
  return store;
}

export const keysOf = async (redis: TestRedis) => ((await redis.command("KEYS", "*")) as string[]).sort();
