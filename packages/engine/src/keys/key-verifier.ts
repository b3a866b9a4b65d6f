import { LRUCache } from "lru-cache";
import type { KeyRecord, KeyStore } from "../ports/store.ts";
import { keyIdOf, matchesHash } from "./key-text.ts";

/** How long an answer from the store is trusted, and so how late a revocation or the first key is seen. */
export const KEY_CACHE_MS = 500;

export interface KeyVerifier {
  /** The key's record, or `undefined` if it is malformed, unknown, wrong or revoked. */
  verify(key: string): Promise<KeyRecord | undefined>;
  /** Revoked keys count. Once true, it stays true, even if the store is emptied. */
  anyKeyExists(): Promise<boolean>;
}

export function createKeyVerifier(keys: KeyStore): KeyVerifier {
  let hasSeenKey = false;
  // A miss is not cached, so a key works as soon as it is made. Eviction must not fail a lookup in flight.
  const records = new LRUCache<string, KeyRecord>({
    max: 10_000,
    ttl: KEY_CACHE_MS,
    ignoreFetchAbort: true,
    fetchMethod: (id) => keys.get(id),
  });
  const emptiness = new LRUCache<"empty", boolean>({
    max: 1,
    ttl: KEY_CACHE_MS,
    fetchMethod: () => keys.isEmpty(),
  });

  return {
    async verify(key) {
      const id = keyIdOf(key);
      const record = id === undefined ? undefined : await records.fetch(id);
      if (!record) return undefined;
      hasSeenKey = true;
      return matchesHash(key, record.hash) && record.revokedAt === undefined ? record : undefined;
    },
    async anyKeyExists() {
      if (!hasSeenKey && !(await emptiness.fetch("empty"))) hasSeenKey = true;
      return hasSeenKey;
    },
  };
}
