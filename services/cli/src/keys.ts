import { createKey, type KeyInfo, listKeys, revokeKey } from "@turnfold/engine/keys";
import { openStorage, type StoreOptions } from "./open-store.ts";

export interface CreateKeyOptions extends StoreOptions {
  tenant?: string;
  admin?: true;
}

const ownerOf = ({ tenant }: KeyInfo): string => (tenant === null ? "admin" : `tenant ${tenant}`);

export async function create(options: CreateKeyOptions): Promise<void> {
  const { tenant, admin } = options;
  if (tenant === undefined && !admin) throw new Error("say whose key it is: --tenant <name> or --admin");
  await using stack = new AsyncDisposableStack();
  const store = await openStorage(options, stack);
  const created = await createKey(store.keys, tenant === undefined ? { admin: true } : { tenant });
  console.log(created.key);
  console.error(
    `Created key ${created.id} (${ownerOf(created)}). Only its hash is stored: keep the key now.`,
  );
}

export async function list(options: StoreOptions): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const keys = await listKeys((await openStorage(options, stack)).keys);
  if (keys.length === 0) console.error("There are no keys in this store.");
  for (const key of keys) {
    const status = key.revokedAt === undefined ? "active " : "revoked";
    console.log([key.id, status, new Date(key.createdAt).toISOString(), ownerOf(key)].join("  "));
  }
}

export async function revoke(id: string, options: StoreOptions): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const revoked = await revokeKey((await openStorage(options, stack)).keys, id);
  console.log(`Revoked key ${revoked.id} (${ownerOf(revoked)}).`);
}
