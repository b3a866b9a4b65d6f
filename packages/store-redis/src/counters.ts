import type { Counters } from "@turnfold/engine";
import type { Connection } from "./connection/connection.ts";
import type { KeyNames } from "./key-names.ts";
import { runScript } from "./scripts/index.ts";

export function createCounters(connection: Connection, names: KeyNames): Counters {
  return {
    async add(group, amounts, ttlMs) {
      const values = [ttlMs === undefined ? "" : Math.ceil(ttlMs), ...Object.entries(amounts).flat()];
      const totals = await connection.run((client) =>
        runScript(client, "addCounters", [names.counters(group)], values),
      );
      return Object.fromEntries(Object.keys(amounts).map((field, i) => [field, totals[i]!]));
    },

    async read(group) {
      const fields = await connection.run((client) => client.hgetall(names.counters(group)));
      return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, Number(value)]));
    },

    async clear(group) {
      await connection.run((client) => client.del(names.counters(group)));
    },
  };
}
