import type { Storage } from "../ports/store.ts";
import { atOnce } from "./at-once.ts";
import { checksumOf, checksumOfFields } from "./checksum-of.ts";
import { forEachGroup } from "./copy-counters.ts";
import { KEYS, TENANTS } from "./copy-records.ts";
import { headOf, newestFirst } from "./stored-sessions.ts";

export interface Census {
  sessions: number;
  /** Any write changes it, except one to counters that expire. */
  checksum: number;
}

export async function takeCensus(storage: Storage): Promise<Census> {
  let [sessions, checksum] = [0, 0];
  const count = (value: unknown): void => void (checksum = (checksum + checksumOf(value)) % 2 ** 48);
  await atOnce(newestFirst(storage.log), async (key) => {
    count((await headOf(storage.log, key)) ?? null);
    sessions++;
  });
  for (const kind of [KEYS, TENANTS]) for (const record of await kind.read(storage)) count(record);
  // A store may list a group twice. Those that never expire are a few for each tenant.
  const lasting = new Set<string>();
  await forEachGroup(storage.counters, async ({ name, expiresAt }) => {
    if (expiresAt !== undefined || lasting.has(name)) return;
    lasting.add(name);
    count([name, checksumOfFields(await storage.counters.read(name))]);
  });
  return { sessions, checksum };
}
