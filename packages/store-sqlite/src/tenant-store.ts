import type { TenantStore } from "@turnfold/engine";
import type { Database } from "./database.ts";

export function createTenantStore(database: Database): TenantStore {
  return {
    put: (name, record) =>
      database.write(() => database.run("INSERT OR REPLACE INTO tenant_records VALUES (?, ?)", name, record)),
    get: (name) =>
      database.read(
        () =>
          database.get<{ record: string }>("SELECT record FROM tenant_records WHERE name = ?", name)?.record,
      ),
    list: () =>
      database.read(() =>
        database
          .all<{ name: string; record: string }>("SELECT name, record FROM tenant_records")
          .map(({ name, record }) => ({ name, record })),
      ),
    delete: (name) => database.write(() => database.run("DELETE FROM tenant_records WHERE name = ?", name)),
  };
}
