import { setTimeout } from "node:timers/promises";
import type { Database } from "./database.ts";

/** No tenant's name holds a control character, so no request finds a session that has this one. */
const DELETED = "\ndeleted";
const BATCH_BYTES = 1024 * 1024;
const BATCH_ROWS = 1000;
/** A request takes several turns of the event loop, and should not meet a batch on each. */
const PAUSE_MS = 2;

/** Inside a write: takes a session out of sight and frees its id. `eraseDeleted` then overwrites its text. */
export function markDeleted(database: Database, serial: number): void {
  database.run(
    "UPDATE sessions SET tenant = ?, id = serial, row = '', due_at = NULL WHERE serial = ?",
    DELETED,
    serial,
  );
}

/** Overwrites in batches, so that other requests go on. */
export async function eraseDeleted(database: Database, serial: number): Promise<void> {
  while (!(await database.write(() => eraseBatch(database, serial)))) await setTimeout(PAUSE_MS);
  database.truncateWriteAheadLog();
}

/** Finishes the deletions of a process that stopped during them. */
export async function resumeErasing(database: Database): Promise<void> {
  database.truncateWriteAheadLog();
  const left = await database.read(() =>
    database.all<{ serial: number }>("SELECT serial FROM sessions WHERE tenant = ?", DELETED),
  );
  for (const { serial } of left) await eraseDeleted(database, serial);
}

/** Answers whether nothing is left. */
function eraseBatch(database: Database, serial: number): boolean {
  const events = database.all<{ position: number; bytes: number }>(
    "SELECT position, octet_length(event) AS bytes FROM events WHERE session = ? ORDER BY position LIMIT ?",
    serial,
    BATCH_ROWS,
  );
  let bytes = 0;
  const last = events.find((event) => (bytes += event.bytes) >= BATCH_BYTES) ?? events[BATCH_ROWS - 1];
  if (last) {
    database.run("DELETE FROM events WHERE session = ? AND position <= ?", serial, last.position);
    return false;
  }
  const lastKey = database.get<{ key: string }>(
    "SELECT key FROM positions WHERE session = ? ORDER BY key LIMIT 1 OFFSET ?",
    serial,
    BATCH_ROWS,
  )?.key;
  if (lastKey === undefined) database.run("DELETE FROM sessions WHERE serial = ?", serial);
  else database.run("DELETE FROM positions WHERE session = ? AND key <= ?", serial, lastKey);
  return lastKey === undefined;
}
