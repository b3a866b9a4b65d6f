import type { Counters } from "@turnfold/engine";
import type { Connection } from "./connection/connection.ts";
import type { KeyNames } from "./key-names.ts";
import { runScript } from "./scripts/index.ts";

const KEYS_PER_SCAN = 2000;
/** What PTTL answers for a key that has expired since the scan. */
const GONE = -2;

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
    async *groups() {
      for (const server of connection.primaries()) {
        let cursor = "0";
        do {
          const [next, keys] = await connection.run(() =>
            server.scan(cursor, "MATCH", names.countersPattern, "COUNT", KEYS_PER_SCAN),
          );
          const lifetimes = await connection.run((client) =>
            Promise.all(keys.map((key) => client.pttl(key))),
          );
          for (const [i, ms] of lifetimes.entries()) {
            const name = names.groupOf(keys[i]!);
            if (name !== undefined && ms !== GONE)
              yield { name, expiresAt: ms < 0 ? undefined : Date.now() + ms };
          }
          cursor = next;
        } while (cursor !== "0");
      }
    },
  };
}
