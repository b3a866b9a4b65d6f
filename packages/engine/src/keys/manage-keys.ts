import {
  type CreatedKey,
  type KeyInfo,
  type KeyOwner,
  parseOrRefuse,
  tenantNameSchema,
  TurnfoldError,
} from "@turnfold/protocol";
import type { KeyRecord, KeyStore } from "../ports/store.ts";
import { generateKey, hashKey, KEY_PREFIX } from "./key-text.ts";

/** The answer is the only place where `key` ever appears: the store gets its hash. */
export async function createKey(keys: KeyStore, owner: KeyOwner): Promise<CreatedKey> {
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

export async function deleteKeysOf(keys: KeyStore, tenant: string): Promise<void> {
  const all = await keys.list();
  const own = all.filter((record) => record.tenant === tenant);
  // A server with no keys needs none. Admins' records are never deleted, so one of those keeps it closed.
  if (own.length > 0 && all.every((record) => record.tenant !== null)) {
    const { id, key } = generateKey();
    await keys.put({ id, hash: hashKey(key), tenant: null, createdAt: Date.now(), revokedAt: Date.now() });
  }
  for (const { id } of own) await keys.delete(id);
}

function withoutHash({ hash: _hash, ...info }: KeyRecord): KeyInfo {
  return info;
}
