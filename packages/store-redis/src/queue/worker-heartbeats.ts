import { randomUUID } from "node:crypto";
import type { ConsumeOptions } from "@turnfold/engine";
import type { Client } from "../connection/create-client.ts";
import type { BullQueue } from "./queued-job.ts";

const BEATS_PER_LIFETIME = 4;

/**
 * Workers as `ID:SLOTS:SPARE_SLOTS`, scored by when each stops counting. It gives the fleet's size, and stands in
 * for CLIENT LIST, which an ACL may forbid.
 */
export const heartbeatsKey = (queue: BullQueue): string => queue.toKey("heartbeats");

export const countHeartbeats = (client: Client, queue: BullQueue): Promise<number> =>
  client.zcount(heartbeatsKey(queue), Date.now(), "+inf");

/** Counts a worker until the returned function is called, or for `lifetimeMs` after its process has died. */
export function startHeartbeat(
  client: Client,
  queue: BullQueue,
  lifetimeMs: number,
  { concurrency, spareSlots = 0 }: ConsumeOptions,
): () => void {
  const [key, workerId] = [heartbeatsKey(queue), `${randomUUID()}:${concurrency}:${spareSlots}`];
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
