import type { KeyRecord, KeyStore, TenantStore } from "@turnfold/engine";
import type { Database } from "./connection/database.ts";

function namedRecords(database: Database, table: string): TenantStore {
  return {
    async put(name, record) {
      const upsert = `INSERT INTO ${table} VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET record = $2`;
      await database.write(upsert, name, record);
    },
    get: async (name) =>
      (await database.read<{ record: string }>(`SELECT record FROM ${table} WHERE name = $1`, name))[0]
        ?.record,
    list: () => database.read(`SELECT name, record FROM ${table} ORDER BY name`),
    async delete(name) {
      await database.write(`DELETE FROM ${table} WHERE name = $1`, name);
    },
  };
}

export const createTenantStore = (database: Database): TenantStore =>
  namedRecords(database, "turnfold.tenants");

export function createKeyStore(database: Database): KeyStore {
  const records = namedRecords(database, "turnfold.keys");
  return {
    put: (key) => records.put(key.id, JSON.stringify(key)),
    async get(id) {
      const record = await records.get(id);
      return record === undefined ? undefined : (JSON.parse(record) as KeyRecord);
    },
    list: async () => (await records.list()).map(({ record }) => JSON.parse(record) as KeyRecord),
    delete: (id) => records.delete(id),
    isEmpty: async () => (await database.read("SELECT FROM turnfold.keys LIMIT 1")).length === 0,
  };
}
