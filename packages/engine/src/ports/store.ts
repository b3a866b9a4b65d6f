import type { JobQueue } from "./job-queue.ts";
import type { SessionLog } from "./session-log.ts";

/** Named groups of numbers that all processes share: usage, rate limits and the breaker. */
export interface Counters {
  /** Adds whole numbers atomically and answers the new values of those fields. `ttlMs` restarts the group's expiry. */
  add(group: string, amounts: Record<string, number>, ttlMs?: number): Promise<Record<string, number>>;
  read(group: string): Promise<Record<string, number>>;
  clear(group: string): Promise<void>;
  /** Every group, in no order and perhaps twice. It may walk the whole store, so it is for rare chores. */
  groups(): AsyncIterable<{ name: string; expiresAt?: number }>;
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
  delete(id: string): Promise<void>;
  isEmpty(): Promise<boolean>;
}

/** The tenants that admins have made, each as a text that the engine writes. */
export interface TenantStore {
  /** Adds the record, or replaces the one with that name. */
  put(name: string, record: string): Promise<void>;
  get(name: string): Promise<string | undefined>;
  list(): Promise<Array<{ name: string; record: string }>>;
  delete(name: string): Promise<void>;
}

export interface CheckOptions {
  /** Warnings name each server by its address, which is for the operator alone. */
  withAddresses?: boolean;
}

/** All that is kept for good. */
export interface Storage {
  readonly kind: "sqlite" | "redis" | "postgres";
  readonly log: SessionLog;

  readonly counters: Counters;
  readonly keys: KeyStore;
  readonly tenants: TenantStore;
  /** Rejects if the store cannot be reached. Warnings name settings under which it could lose data. */
  check(options?: CheckOptions): Promise<{ warnings: string[] }>;
  /** Rejects if the store is full, or refuses writes for another reason. */
  assertWritable(): Promise<void>;
  /** After a lost connection, a failover or a restore may have taken back writes that this process has cached. */
  onReconnect?(listener: () => void): void;
  close(): Promise<void>;
}

/** The queue holds nothing that the logs cannot bring back, so it may be on another server. */
export interface Store extends Storage {
  readonly queue: JobQueue;
}
