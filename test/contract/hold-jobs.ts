// A process that takes one job from the Redis at the given URL and holds it, for tests to kill or freeze.
import { once } from "node:events";
import { openRedisStore } from "@turnfold/store-redis";

const [url = "", jobTimings = ""] = process.argv.slice(2);
const store = await openRedisStore({ url, jobTimings: JSON.parse(jobTimings) });
await store.queue.consume(
  async (_job, signal) => {
    process.send?.("started");
    await once(signal, "abort");
    if (process.connected) process.send?.("aborted");
  },
  { concurrency: 1, tenantConcurrency: () => 1 },
);
process.once("disconnect", () => void store.close());
