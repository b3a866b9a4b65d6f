import type { Queue } from "bullmq";
import { Connection } from "../connection/connection.ts";
import { parseRedisUrl } from "../connection/parse-redis-url.ts";
import { DEFAULT_JOB_TIMINGS, type JobTimings } from "./consumer.ts";
import { BullJobQueue } from "./job-queue.ts";

export const DEFAULT_PREFIX = "turnfold";

export interface RedisStoreOptions {
  /** `redis://` or `rediss://`. For a cluster, any one node. */
  url: string;
  /** The start of every key, which lets deployments share a Redis. */
  prefix?: string;
  jobTimings?: JobTimings;
  /** Told of failures in the background, from which the store recovers by itself. */
  onError?(this: void, error: Error): void;
}

/** What Bull Board needs. */
export interface BullQueues {
  readonly bullQueues: Queue[];
  /** Its page about the server needs INFO. */
  readonly allowsInfo: boolean;
}

interface OpenedQueue {
  connection: Connection;
  queue: BullJobQueue;
  board: BullQueues;
  onError(this: void, error: unknown): void;
}

/** Nothing is written before `prepare` has accepted the server. */
export async function openQueue(
  options: RedisStoreOptions,
  queuePrefix: string,
  prepare: (connection: Connection) => Promise<void>,
): Promise<OpenedQueue> {
  const connection = await Connection.open(parseRedisUrl(options.url));
  const onError = (error: unknown): void => options.onError?.(connection.describe(error));
  try {
    await prepare(connection);
    const timings = options.jobTimings ?? DEFAULT_JOB_TIMINGS;
    const queue = new BullJobQueue(connection, { ...timings, prefix: queuePrefix, onError });
    await queue.bull.waitUntilReady();
    const board = { bullQueues: [queue.bull], allowsInfo: connection.traits.allowsInfo };
    return { connection, queue, board, onError };
  } catch (error) {
    connection.client.disconnect();
    throw connection.explain(error);
  }
}
