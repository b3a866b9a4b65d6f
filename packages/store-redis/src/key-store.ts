import type { KeyRecord, KeyStore } from "@turnfold/engine";
import type { Connection } from "./connection/connection.ts";
import type { KeyNames } from "./key-names.ts";

const parseRecord = (json: string): KeyRecord => JSON.parse(json) as KeyRecord;

export function createKeyStore(connection: Connection, { apiKeys }: KeyNames): KeyStore {
  return {
    async put(record) {
      await connection.run((client) => client.hset(apiKeys, record.id, JSON.stringify(record)));
    },
    async get(id) {
      const json = await connection.run((client) => client.hget(apiKeys, id));
      return json === null ? undefined : parseRecord(json);
    },
    list: async () => (await connection.run((client) => client.hvals(apiKeys))).map(parseRecord),
    async delete(id) {
      await connection.run((client) => client.hdel(apiKeys, id));
    },
    isEmpty: async () => (await connection.run((client) => client.exists(apiKeys))) === 0,
  };
}
