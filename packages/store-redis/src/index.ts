export {
  openRedisStore,
  openRedisToRead,
  type RedisStore,
  type RedisStoreOptions,
} from "./open-redis-store.ts";
export type { JobTimings } from "./queue/consumer.ts";
