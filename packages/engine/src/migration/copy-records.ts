import { isDeepStrictEqual } from "node:util";
import type { KeyRecord, Storage } from "../ports/store.ts";
import { type Migration, TARGETS_OWN } from "./migration.ts";

interface Kind<Value> {
  name: string;
  read(storage: Storage): Promise<Map<string, Value>>;
  put(storage: Storage, id: string, value: Value): Promise<void>;
  delete(storage: Storage, id: string): Promise<void>;
}

export const KEYS: Kind<KeyRecord> = {
  name: "key",
  read: async ({ keys }) => new Map((await keys.list()).map((record) => [record.id, record])),
  put: ({ keys }, _id, record) => keys.put(record),
  delete: ({ keys }, id) => keys.delete(id),
};

export const TENANTS: Kind<string> = {
  name: "tenant",
  read: async ({ tenants }) => new Map((await tenants.list()).map(({ name, record }) => [name, record])),
  put: ({ tenants }, name, record) => tenants.put(name, record),
  delete: ({ tenants }, name) => tenants.delete(name),
};

/** Copies records and reads them back. Answers how many the source has. */
export async function copyRecords<Value>(
  { source, target, receipts, report }: Migration,
  kind: Kind<Value>,
): Promise<number> {
  const [wanted, found] = await Promise.all([kind.read(source), kind.read(target)]);
  const isOurs = (id: string): Promise<boolean> => receipts.has([kind.name, id, found.get(id)]);
  for (const [id, value] of wanted) {
    if (found.has(id) && (isDeepStrictEqual(found.get(id), value) || !(await isOurs(id)))) continue;
    await receipts.note([kind.name, id, value]);
    await kind.put(target, id, value);
  }
  for (const id of found.keys()) if (!wanted.has(id) && (await isOurs(id))) await kind.delete(target, id);

  const copied = await kind.read(target);
  for (const [id, value] of wanted)
    if (!isDeepStrictEqual(copied.get(id), value)) report(`The ${kind.name} ${id}: ${TARGETS_OWN}`);
  return wanted.size;
}
