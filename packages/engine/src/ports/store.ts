import type { JobQueue } from "./job-queue.ts";
import type { SessionLog } from "./session-log.ts";

/** Named groups of numbers that all processes share: usage, rate limits and the breaker. */
export interface Counters {
  /** Adds whole numbers atomically and answers the new values of those fields. `ttlMs` restarts the group's expiry. */
  add(group: string, amounts: Record<string, number>, ttlMs?: number): Promise<Record<string, number>>;
  read(group: string): Promise<Record<string, number>>;
  clear(group: string): Promise<void>;
}

export interface KeyRecord {
  id: string;
  hash: string;
  /** `null` for an admin key. */
  tenant: string | null;
  createdAt: number;
  revokedAt?: number;
}

export interface KeyStore {
  /** Adds the record, or replaces the one with its id. */
  put(record: KeyRecord): Promise<void>;
  get(id: string): Promise<KeyRecord | undefined>;
  list(): Promise<KeyRecord[]>;
  isEmpty(): Promise<boolean>;
}

export interface CheckOptions {
  /** Warnings name each server by its address, which is for the operator alone. */
  withAddresses?: boolean;
}

export interface Store {
  readonly kind: "sqlite" | "redis";
  readonly log: SessionLog;
  readonly queue: JobQueue;
  readonly counters: Counters;
  readonly keys: KeyStore;
  /** Rejects if the store cannot be reached. Warnings name settings under which it could lose data. */
  check(options?: CheckOptions): Promise<{ warnings: string[] }>;
  /** Rejects if the store is full, or refuses writes for another reason. */
  assertWritable(): Promise<void>;
  /** After a lost connection, a failover or a restore may have taken back writes that this process has cached. */
  onReconnect?(listener: () => void): void;
  close(): Promise<void>;
}
