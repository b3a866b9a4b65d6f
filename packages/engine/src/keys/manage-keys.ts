import { parseOrRefuse, TurnfoldError } from "@turnfold/protocol";
import { tenantNameSchema } from "../config.ts";
import type { KeyRecord, KeyStore } from "../ports/store.ts";
import { generateKey, hashKey, KEY_PREFIX } from "./key-text.ts";

export type KeyOwner = { tenant: string } | { admin: true };

/** What may be shown of a key. */
export type KeyInfo = Omit<KeyRecord, "hash">;

/** The answer is the only place where `key` ever appears: the store gets its hash. */
export async function createKey(keys: KeyStore, owner: KeyOwner): Promise<KeyInfo & { key: string }> {
  const tenant = "tenant" in owner ? parseOrRefuse(tenantNameSchema, owner.tenant, "tenant") : null;
  const { id, key } = generateKey();
  const info = { id, tenant, createdAt: Date.now() };
  await keys.put({ ...info, hash: hashKey(key) });
  return { ...info, key };
}

/** Oldest first, revoked ones included. */
export async function listKeys(keys: KeyStore): Promise<KeyInfo[]> {
  return (await keys.list()).map(withoutHash).sort((a, b) => a.createdAt - b.createdAt);
}

/** The record stays, so that revoking the last key never opens the server again. */
export async function revokeKey(keys: KeyStore, id: string): Promise<KeyInfo> {
  if (id.startsWith(KEY_PREFIX)) {
    throw new TurnfoldError(
      "invalid_request",
      `id: give the key's id, the 12 characters after "${KEY_PREFIX}", and not the key itself`,
    );
  }
  const record = await keys.get(id);
  if (!record) throw new TurnfoldError("not_found", `No key has the id ${JSON.stringify(id)}.`);
  const revoked = { ...record, revokedAt: record.revokedAt ?? Date.now() };
  await keys.put(revoked);
  return withoutHash(revoked);
}

function withoutHash({ hash: _hash, ...info }: KeyRecord): KeyInfo {
  return info;
}
