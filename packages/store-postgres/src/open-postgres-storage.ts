import type { Storage } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import { Database } from "./connection/database.ts";
import { assertWritable, findWarnings } from "./connection/inspect-server.ts";
import { createCounters } from "./counters.ts";
import { createHousekeeping } from "./housekeeping.ts";
import { createSessionLog } from "./log/session-log.ts";
import { Watchers } from "./log/watchers.ts";
import { createKeyStore, createTenantStore } from "./named-records.ts";
import { migrateSchema, schemaVersionOf } from "./schema/migrate-schema.ts";

export interface PostgresOptions {
  /** `postgres://` or `postgresql://`. Everything is kept in that database's schema `turnfold`. */
  url: string;
  /** Told of failures in the background, from which the store recovers by itself. */
  onError?(this: void, error: Error): void;
}

/** Creates or migrates the schema. There is no queue here: a `Store` takes that from Redis. */
export function openPostgresStorage({ url, onError }: PostgresOptions): Promise<Storage> {
  return open(url, { readOnly: false, onError }, migrateSchema);
}

/** For reading a store that exists. It migrates nothing, and refuses every write. */
export function openPostgresToRead({ url }: Pick<PostgresOptions, "url">): Promise<Storage> {
  return open(url, { readOnly: true }, async (database) => {
    if ((await schemaVersionOf(database.read)) === 0)
      throw new TurnfoldError("store_unavailable", "This PostgreSQL database holds no Turnfold store");
  });
}

async function open(
  url: string,
  { readOnly, onError }: Pick<PostgresOptions, "onError"> & { readOnly: boolean },
  prepare: (database: Database) => Promise<void>,
): Promise<Storage> {
  const database = new Database(url, { readOnly });
  await prepare(database).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  const watchers = new Watchers(database);
  database.onReconnect(() => watchers.wakeAll());
  let isClosed = false;
  const keepHouse = createHousekeeping(database, (error) => {
    if (!isClosed)
      onError?.(new Error(`Background work failed: ${database.unavailable(error).operatorMessage}`));
  });
  return {
    kind: "postgres",
    log: createSessionLog(database, watchers, keepHouse),
    counters: createCounters(database),
    keys: createKeyStore(database),
    tenants: createTenantStore(database),
    check: async (options = {}) => ({ warnings: await findWarnings(database, options) }),
    assertWritable: () => assertWritable(database),
    onReconnect(listener) {
      database.hasCaches = true;
      database.onReconnect(listener);
    },
    close() {
      isClosed = true;
      watchers.close();
      return database.close();
    },
  };
}
