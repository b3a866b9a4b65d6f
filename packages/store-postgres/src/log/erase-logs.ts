import type { Database } from "../connection/database.ts";

const BATCH_BYTES = 4 * 1024 * 1024;
const BATCH_ROWS = 2000;

/** Erases logs that are out of sight, in batches, so that no statement holds its connection for long. */
export async function eraseLogs(database: Database, logs: Array<{ log: number }>): Promise<void> {
  for (const { log } of logs) {
    for (let isDone = false; !isDone;) {
      const query = `SELECT turnfold.erase_batch($1, $2, $3) AS "isDone"`;
      ({ isDone } = (await database.write<{ isDone: boolean }>(query, log, BATCH_BYTES, BATCH_ROWS))[0]!);
    }
  }
}

/** Erases dropped replacements, and what a process left when it stopped in the middle of a delete. */
export async function eraseLeftovers(database: Database): Promise<void> {
  const query = "SELECT serial AS log FROM turnfold.logs WHERE tenant IS NULL AND replaces IS NULL";
  await eraseLogs(database, await database.read(query));
}
