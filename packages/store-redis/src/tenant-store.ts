import type { TenantStore } from "@turnfold/engine";
import type { Connection } from "./connection/connection.ts";
import type { KeyNames } from "./key-names.ts";

export function createTenantStore(connection: Connection, { tenantRecords }: KeyNames): TenantStore {
  return {
    async put(name, record) {
      await connection.run((client) => client.hset(tenantRecords, name, record));
    },
    get: async (name) => (await connection.run((client) => client.hget(tenantRecords, name))) ?? undefined,
    async list() {
      const records = await connection.run((client) => client.hgetall(tenantRecords));
      return Object.entries(records).map(([name, record]) => ({ name, record }));
    },
    async delete(name) {
      await connection.run((client) => client.hdel(tenantRecords, name));
    },
  };
}
