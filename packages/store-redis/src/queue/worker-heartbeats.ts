import { randomUUID } from "node:crypto";
import type { Client } from "../connection/create-client.ts";
import type { BullQueue } from "./queued-job.ts";

const BEATS_PER_LIFETIME = 4;

/** Workers, scored by when each stops counting. It stands in for CLIENT LIST, which an ACL may forbid. */
const keyOf = (queue: BullQueue): string => queue.toKey("heartbeats");

export const countHeartbeats = (client: Client, queue: BullQueue): Promise<number> =>
  client.zcount(keyOf(queue), Date.now(), "+inf");

/** Counts a worker until the returned function is called, or for `lifetimeMs` after its process has died. */
export function startHeartbeat(client: Client, queue: BullQueue, lifetimeMs: number): () => void {
  const [key, workerId] = [keyOf(queue), randomUUID()];
  // Failures are not reported: the worker's own commands meet the same outage, and the next beat makes up.
  const beat = (): void => {
    if (client.status !== "ready") return;
    const now = Date.now();
    void Promise.allSettled([
      client.zremrangebyscore(key, "-inf", now),
      client.zadd(key, now + lifetimeMs, workerId),
    ]);
  };
  const timer = setInterval(beat, lifetimeMs / BEATS_PER_LIFETIME).unref();
  client.on("ready", beat);
  return () => {
    clearInterval(timer);
    client.off("ready", beat);
    client.zrem(key, workerId).catch(() => {});
  };
}
