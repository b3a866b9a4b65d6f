import { giveWay } from "@turnfold/slices";
import type { Database } from "./database.ts";
import type { SessionHead } from "./session-head.ts";

/** No tenant's name holds a control character, so no request finds a session that has this one. */
const DELETED = "\ndeleted";
/** The tenant of the hidden logs that are to replace others. */
export const REPLACING = "\nreplacing";
const BATCH_BYTES = 1024 * 1024;
const BATCH_ROWS = 1000;

/** Inside a write: takes a session out of sight and frees its id. `eraseDeleted` then overwrites its text. */
export function markDeleted(database: Database, serial: number): number {
  database.run(
    "UPDATE sessions SET tenant = ?, id = serial, row = '', due_at = NULL, writer = NULL WHERE serial = ?",
    DELETED,
    serial,
  );
  return serial;
}

/** Inside a write: removes what a write in several steps has left past the log's end. */
export function dropUnfinishedWrite(database: Database, { serial, version }: SessionHead): void {
  for (const table of ["events", "pieces"])
    database.run(`DELETE FROM ${table} WHERE session = ? AND position > ?`, serial, version);
  database.run("UPDATE sessions SET writer = NULL WHERE serial = ?", serial);
}

/** Inside a write: as `dropUnfinishedWrite`, for a write that nobody follows up. Answers the logs left to erase. */
export function abandonWrites(database: Database, writer: string | null): number[] {
  const heads = database.all<SessionHead>(
    "SELECT serial, incarnation, version FROM sessions WHERE writer = coalesce(?, writer) AND writer IS NOT NULL",
    writer,
  );
  for (const head of heads) if (head.version > 0) dropUnfinishedWrite(database, head);
  return heads.filter(({ version }) => version === 0).map(({ serial }) => markDeleted(database, serial));
}

/** Overwrites in batches, so that other requests go on. */
export async function eraseDeleted(database: Database, serial: number): Promise<void> {
  while (!(await database.write(() => eraseBatch(database, serial)))) await giveWay();
  database.truncateWriteAheadLog();
}

/** Clears up after a process that stopped. If a write's process lives, it meets a conflict and writes again. */
export async function resumeErasing(database: Database): Promise<void> {
  database.truncateWriteAheadLog();
  const isWriting = await database.read(() =>
    database.get("SELECT 1 FROM sessions WHERE writer IS NOT NULL"),
  );
  if (isWriting) await database.write(() => abandonWrites(database, null));
  const left = await database.read(() =>
    database.all<{ serial: number }>("SELECT serial FROM sessions WHERE tenant = ?", DELETED),
  );
  for (const { serial } of left) await eraseDeleted(database, serial);
}

/** Answers whether nothing is left. */
function eraseBatch(database: Database, serial: number): boolean {
  const piece = database.get<{ rowid: number }>("SELECT rowid FROM pieces WHERE session = ?", serial);
  if (piece) {
    database.run("DELETE FROM pieces WHERE rowid = ?", piece.rowid);
    return false;
  }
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
