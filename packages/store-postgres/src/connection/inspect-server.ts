import type { CheckOptions } from "@turnfold/engine";
import type { Database } from "./database.ts";

/** A full disk shows only when a file must grow, so a write that failed for it counts this long. */
const FULL_MS = 10_000;

const NEEDED_FOR_DURABILITY = ["fsync", "synchronous_commit", "full_page_writes"];

export async function findWarnings(database: Database, { withAddresses }: CheckOptions): Promise<string[]> {
  const server = withAddresses ? `PostgreSQL at ${database.address}` : "PostgreSQL";
  const settings = await database.read<{ name: string }>(
    "SELECT name FROM unnest($1::text[]) AS name WHERE current_setting(name) = 'off'",
    NEEDED_FOR_DURABILITY,
  );
  return settings.map(({ name }) => `${server} has ${name} off: a crash may lose acknowledged messages`);
}

export async function assertWritable(database: Database): Promise<void> {
  // This changes no row. A standby or a read-only database refuses it like any write.
  await database.write("UPDATE turnfold.schema_version SET version = version WHERE false");
  if (Date.now() - database.fullAt < FULL_MS) throw database.unavailable("its disk is full");
}
