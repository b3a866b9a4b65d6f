import type { KeyRecord, KeyStore } from "@turnfold/engine";
import type { Database } from "./database.ts";

export function createKeyStore(database: Database): KeyStore {
  const select = (clause: string, ...values: string[]): Promise<KeyRecord[]> =>
    database.read(() =>
      database
        .all<{ record: string }>(`SELECT record FROM keys ${clause}`, ...values)
        .map(({ record }) => JSON.parse(record) as KeyRecord),
    );

  return {
    put: (record) =>
      database.write(() =>
        database.run("INSERT OR REPLACE INTO keys VALUES (?, ?)", record.id, JSON.stringify(record)),
      ),
    get: async (id) => (await select("WHERE id = ?", id))[0],
    list: () => select("ORDER BY id"),
    delete: (id) => database.write(() => database.run("DELETE FROM keys WHERE id = ?", id)),
    isEmpty: async () => (await select("LIMIT 1")).length === 0,
  };
}
