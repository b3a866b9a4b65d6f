import { LRUCache } from "lru-cache";
import type { KeyRecord, KeyStore } from "../ports/store.ts";
import { keyIdOf, matchesHash } from "./key-text.ts";

/** How long an answer from the store is trusted, and so how late a revocation or the first key is seen. */
export const KEY_CACHE_MS = 500;

/** How long the store's last answer stands in for it, where a caller allows that. */
export const OUTAGE_GRACE_MS = 15 * 60_000;

export interface VerifyOptions {
  /** While the store is away, go by its recent answer, if it gave one. */
  outlastsStore?: boolean;
}

export interface KeyVerifier {
  /** The key's record, or `undefined` if it is malformed, unknown, wrong or revoked. */
  verify(key: string, options?: VerifyOptions): Promise<KeyRecord | undefined>;
  /** Revoked keys count. Once true, it stays true, even if the store is emptied. */
  anyKeyExists(options?: VerifyOptions): Promise<boolean>;
}

export function createKeyVerifier(keys: KeyStore): KeyVerifier {
  let hasSeenKey = false;
  const recordOf = cached((id) => keys.get(id));
  const isEmpty = cached(() => keys.isEmpty());

  return {
    async verify(key, options) {
      const id = keyIdOf(key);
      const record = id === undefined ? undefined : await recordOf(id, options);
      if (!record) return undefined;
      hasSeenKey = true;
      return matchesHash(key, record.hash) && record.revokedAt === undefined ? record : undefined;
    },
    async anyKeyExists(options) {
      if (!hasSeenKey && !(await isEmpty("", options))) hasSeenKey = true;
      return hasSeenKey;
    },
  };
}

function cached<Answer extends object | boolean>(
  ask: (id: string) => Promise<Answer | undefined>,
): (id: string, options?: VerifyOptions) => Promise<Answer | undefined> {
  const recent = new LRUCache<string, Answer>({ max: 10_000, ttl: OUTAGE_GRACE_MS });
  // A miss is not cached, so a key works as soon as it is made. Eviction must not fail a lookup in flight.
  const fresh = new LRUCache<string, Answer>({
    max: 10_000,
    ttl: KEY_CACHE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(id) {
      const answer = await ask(id);
      recent.set(id, answer);
      return answer;
    },
  });
  return (id, options) =>
    fresh.fetch(id).catch((error: unknown) => {
      if (!options?.outlastsStore || !recent.has(id)) throw error;
      return recent.get(id);
    });
}
