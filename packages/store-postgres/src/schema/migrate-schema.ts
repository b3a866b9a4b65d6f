import { TurnfoldError } from "@turnfold/protocol";
import type { Database, Query } from "../connection/database.ts";
import { COUNTERS } from "./version-1/counters.ts";
import { ERASING } from "./version-1/erasing.ts";
import { LISTING } from "./version-1/listing.ts";
import { READING } from "./version-1/reading.ts";
import { TABLES } from "./version-1/tables.ts";
import { WRITING } from "./version-1/writing.ts";

/** Each makes the next version of the schema. One that has been released never changes. */
const MIGRATIONS = [[TABLES, READING, LISTING, WRITING, ERASING, COUNTERS].join("")];

/** Any number would do that other users of the database do not lock. */
const MIGRATION_LOCK = 0x7475726e666f;
const OLDEST_SERVER = 14;

const refusal = (message: string): TurnfoldError => new TurnfoldError("store_unavailable", message);

/** Refuses a schema that a later release wrote. Answers 0 for a database that Turnfold has not used. */
export async function schemaVersionOf(query: Query): Promise<number> {
  const tables = await query(
    "SELECT FROM pg_tables WHERE schemaname = 'turnfold' AND tablename = 'schema_version'",
  );
  if (tables.length === 0) return 0;
  const [row] = await query<{ version: number }>("SELECT version FROM turnfold.schema_version");
  const { version } = row!;
  if (version > MIGRATIONS.length) {
    throw refusal(
      `PostgreSQL holds schema version ${version}, and this release reads up to ${MIGRATIONS.length}. Upgrade Turnfold`,
    );
  }
  return version;
}

/** Any number of processes may run it at once. */
export async function migrateSchema(database: Database): Promise<void> {
  if ((await schemaVersionOf(database.read)) === MIGRATIONS.length) return;
  await database.transaction(async (query) => {
    await query("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK);
    const version = await schemaVersionOf(query);
    if (version === 0) await prepareDatabase(query);
    for (const migration of MIGRATIONS.slice(version)) await query(migration);
    await query("UPDATE turnfold.schema_version SET version = $1", MIGRATIONS.length);
  });
}

async function prepareDatabase(query: Query): Promise<void> {
  const [found] = await query<{ major: number; encoding: string; hasSchema: boolean }>(`
    SELECT current_setting('server_version_num')::int / 10000 AS major,
      current_setting('server_encoding') AS encoding,
      EXISTS (SELECT FROM pg_namespace WHERE nspname = 'turnfold') AS "hasSchema"`);
  const { major, encoding, hasSchema } = found!;
  if (major < OLDEST_SERVER)
    throw refusal(`This is PostgreSQL ${major}, and Turnfold needs ${OLDEST_SERVER} or later`);
  if (encoding !== "UTF8")
    throw refusal(`The PostgreSQL database has the encoding ${encoding}, and Turnfold needs UTF8`);
  // With IF NOT EXISTS, a user who was given only the schema would be refused.
  if (!hasSchema) await query("CREATE SCHEMA turnfold");
}
