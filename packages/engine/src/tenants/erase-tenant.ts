import { TurnfoldError } from "@turnfold/protocol";
import { giveWay } from "@turnfold/slices";
import { deleteKeysOf } from "../keys/manage-keys.ts";
import type { SessionCache } from "../log/session-cache.ts";
import type { Store } from "../ports/store.ts";
import { untilAllFollow } from "./record-cache.ts";
import { parseRecord, type TenantRecord } from "./tenant-record.ts";

const SESSIONS_PER_BATCH = 20;

/** Every step can be repeated, so an erasure that was cut short is finished by another. */
export async function eraseTenant(
  store: Store,
  cache: SessionCache,
  name: string,
  record: TenantRecord | undefined,
): Promise<void> {
  const erasures = (record?.erasures ?? 0) + Number(record?.state !== "erasing");
  const mark = (state: "erasing" | "erased"): Promise<void> =>
    store.tenants.put(name, JSON.stringify({ state, erasures } satisfies TenantRecord));
  // A repeat may have overtaken this erasure, and the name may be in use again.
  const assertStillWanted = async (): Promise<void> => {
    if (parseRecord(await store.tenants.get(name))?.state === "active")
      throw new TurnfoldError("busy", "The tenant was made again during its erasure.");
  };

  await mark("erasing");
  await untilAllFollow();
  await assertStillWanted();
  await deleteKeysOf(store.keys, name);
  for (;;) {
    const batch = await store.log.list(name, SESSIONS_PER_BATCH);
    await assertStillWanted();
    if (batch.length === 0) break;
    await Promise.all(batch.map(({ id }) => eraseUnread(store, cache, name, id)));
    await giveWay();
  }
  await store.log.forgetTenant(name);
  // The name of each group that is a tenant's ends in this way, and no tenant's name holds a colon.
  for await (const group of store.counters.groups())
    if (group.name.endsWith(`:${name}`)) await store.counters.clear(group.name);
  await assertStillWanted();
  await mark("erased");
}

/** It decodes nothing, so a damaged log goes too. A queued job holds only ids, and ends when it finds no session. */
async function eraseUnread({ log }: Store, cache: SessionCache, tenant: string, id: string): Promise<void> {
  const head = await log.read({ tenant, id }, 0, 1);
  if (head) await log.delete({ tenant, id, incarnation: head.incarnation });
  cache.forget({ tenant, id });
}
