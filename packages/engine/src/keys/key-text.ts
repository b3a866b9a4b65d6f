import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** Tells a Turnfold key from a provider's, which may travel in the same header. */
export const KEY_PREFIX = "tfk_";

const KEY_PATTERN = new RegExp(`^${KEY_PREFIX}([0-9a-f]{12})_[0-9a-f]{64}$`);

/** The id is public and finds the record. The 256 bits after it are the secret. */
export function generateKey(): { id: string; key: string } {
  const id = randomBytes(6).toString("hex");
  return { id, key: `${KEY_PREFIX}${id}_${randomBytes(32).toString("hex")}` };
}

export function keyIdOf(key: string): string | undefined {
  return KEY_PATTERN.exec(key)?.[1];
}

/** A fast hash is enough: the secret is random, so there is no dictionary to slow down. */
export function hashKey(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}

export function matchesHash(key: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashKey(key)), Buffer.from(hash));
}
