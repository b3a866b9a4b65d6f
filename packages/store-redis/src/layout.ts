import { TurnfoldError } from "@turnfold/protocol";
import type { Client } from "./connection/create-client.ts";
import { type KeyNames, parseSessionName, type ShardKeys } from "./key-names.ts";

/** The version of the key layout. Records and events carry their own. */
const LAYOUT_VERSION = 2;
const SESSIONS_PER_STEP = 500;

/** Refuses a layout that a later release wrote. Answers `undefined` for a Redis that Turnfold has not used. */
export async function layoutVersionOf(client: Client, names: KeyNames): Promise<number | undefined> {
  const version = await client.get(names.format);
  if (Number(version) > LAYOUT_VERSION) {
    throw new TurnfoldError(
      "store_unavailable",
      `Redis holds layout version ${version}, and this release reads up to ${LAYOUT_VERSION}. Upgrade Turnfold`,
    );
  }
  return version === null ? undefined : Number(version);
}

/** Any number of processes may run it at once, and one that stops leaves the work to the next. */
export async function migrateLayout(client: Client, names: KeyNames): Promise<void> {
  const version = await layoutVersionOf(client, names);
  if (version === LAYOUT_VERSION) return;
  if (version === 1) {
    for (const shard of names.shards)
      for (const tenant of await client.smembers(shard.tenants))
        await listByActivity(client, names, shard, tenant);
  }
  await client.set(names.format, LAYOUT_VERSION);
}

async function listByActivity(
  client: Client,
  names: KeyNames,
  shard: ShardKeys,
  tenant: string,
): Promise<void> {
  for (let start = 0; ; start += SESSIONS_PER_STEP) {
    const page = await client.zrange(shard.listing(tenant), `${start}`, `${start + SESSIONS_PER_STEP - 1}`);
    if (page.length === 0) return;
    const rows = await Promise.all(
      page.map((name) => client.hget(names.session(parseSessionName(name)).head, "row")),
    );
    const scored = page.flatMap((name, i) => {
      const status = JSON.parse(rows[i] ?? "null") as { updatedAt: number } | null;
      // Scores must differ within a shard.
      return [Math.floor(status?.updatedAt ?? 0) * 1000 + ((start + i) % 1000), name];
    });
    await client.zadd(shard.activity(tenant), "NX", ...scored);
  }
}
