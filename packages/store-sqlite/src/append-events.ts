import { randomUUID } from "node:crypto";
import type { LogWrite, SessionRef } from "@turnfold/engine";
import { giveWay, piecesOf } from "@turnfold/slices";
import type { Database } from "./database.ts";
import { abandonWrites, dropUnfinishedWrite, eraseDeleted, REPLACING } from "./erase-sessions.ts";
import type { SessionHead } from "./session-head.ts";

/** The most that one row holds. Part of the stored format: readers look for more pieces only after a full one. */
export const PIECE_CHARACTERS = 1024 * 1024;
/** What a row costs to write, beside its text. */
const CHARACTERS_PER_ROW = 500;

interface Row {
  position: number;
  piece: number;
  text: string;
}

/**
 * SQLite has one writer, and it runs in this thread. So a large write is made in steps, with other writes between
 * them. Its rows lie past the log's version, where no read looks, until the last step moves that. Another write to
 * the session removes them, and this one then ends as a conflict.
 */
export async function appendEvents(
  database: Database,
  session: SessionRef,
  write: LogWrite,
): Promise<boolean> {
  const steps = stepsOf(write);
  const writer = steps.length > 1 ? randomUUID() : null;
  try {
    for (const rows of steps) {
      const isLast = rows === steps.at(-1);
      const isStored = await database.write(() => {
        const serial = (rows === steps[0] ? beginWrite : resumeWrite)(database, session, write, writer);
        if (serial === undefined) return false;
        for (const row of rows) insertRow(database, serial, row);
        if (isLast) finishWrite(database, serial, session, write);
        return true;
      });
      if (!isStored) return false;
      if (!isLast) await giveWay();
    }
    return true;
  } catch (error) {
    // If this fails too, the session's next write or the next start removes the rows.
    if (writer) await abandon(database, writer).catch(() => {});
    throw error;
  }
}

async function abandon(database: Database, writer: string): Promise<void> {
  for (const serial of await database.write(() => abandonWrites(database, writer)))
    await eraseDeleted(database, serial);
}

function stepsOf({ events, expectedVersion }: LogWrite): Row[][] {
  const steps: Row[][] = [];
  let room = 0;
  for (const [offset, event] of events.entries()) {
    for (const [piece, text] of piecesOf(event, PIECE_CHARACTERS).entries()) {
      if (room <= 0) {
        steps.push([]);
        room = PIECE_CHARACTERS;
      }
      steps.at(-1)!.push({ position: expectedVersion + offset + 1, piece, text });
      room -= text.length + CHARACTERS_PER_ROW;
    }
  }
  return steps;
}

/** Answers the session's serial, unless there is a conflict. */
function beginWrite(
  database: Database,
  { tenant, id, incarnation }: SessionRef,
  { expectedVersion }: LogWrite,
  writer: string | null,
): number | undefined {
  if (expectedVersion === 0) {
    database.run(
      `INSERT INTO sessions (tenant, id, incarnation, version, row) VALUES (?, ?, ?, 0, '')
       ON CONFLICT DO UPDATE SET incarnation = excluded.incarnation WHERE version = 0`,
      tenant,
      id,
      incarnation,
    );
  }
  const head = database.get<SessionHead & { writer: string | null }>(
    "SELECT serial, incarnation, version, writer FROM sessions WHERE tenant = ? AND id = ?",
    tenant,
    id,
  );
  if (head?.incarnation !== incarnation || head.version !== expectedVersion) return undefined;
  if (head.writer) dropUnfinishedWrite(database, head);
  if (writer) database.run("UPDATE sessions SET writer = ? WHERE serial = ?", writer, head.serial);
  return head.serial;
}

const resumeWrite: typeof beginWrite = (database, _session, _write, writer) =>
  database.get<{ serial: number }>("SELECT serial FROM sessions WHERE writer = ?", writer)?.serial;

function insertRow(database: Database, serial: number, { position, piece, text }: Row): void {
  if (piece === 0) database.run("INSERT INTO events VALUES (?, ?, ?)", serial, position, text);
  else database.run("INSERT INTO pieces VALUES (?, ?, ?, ?)", serial, position, piece, text);
}

function finishWrite(database: Database, serial: number, { tenant }: SessionRef, write: LogWrite): void {
  if (write.expectedVersion === 0) {
    database.run("UPDATE sessions SET place = serial WHERE serial = ?", serial);
    if (tenant !== REPLACING) database.run("INSERT OR IGNORE INTO tenants VALUES (?)", tenant);
  }
  // With a statement for each key, each takes longer the more pages the write has changed.
  database.run(
    "INSERT OR REPLACE INTO positions SELECT ?, value ->> 0, value ->> 1 FROM json_each(?)",
    serial,
    JSON.stringify(write.index),
  );
  if (write.snapshot !== undefined)
    database.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", serial, write.snapshot);
  database.run(
    "UPDATE sessions SET version = ?, row = ?, due_at = ?, active_at = ?, writer = NULL WHERE serial = ?",
    write.expectedVersion + write.events.length,
    write.row,
    write.dueAt,
    Math.floor(write.activeAt),
    serial,
  );
}
