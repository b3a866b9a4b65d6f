export { parseRedisUrl } from "./connection/parse-redis-url.ts";
export { openRedisStore, openRedisToRead, type RedisStore } from "./open-redis-store.ts";
export type { JobTimings } from "./queue/consumer.ts";
export type { RedisStoreOptions } from "./queue/open-queue.ts";
export { withRedisQueue } from "./with-redis-queue.ts";
