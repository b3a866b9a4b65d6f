import { setImmediate } from "node:timers/promises";
import type { LogSlice, PageSize, SessionKey } from "@turnfold/engine";
import { inOneStep } from "@turnfold/slices";
import { PIECE_CHARACTERS } from "./append-events.ts";
import type { Database } from "./database.ts";
import { readHead, type SessionHead } from "./session-head.ts";

type PageQuery = PageSize & { after: number; limit: number };

interface EventRow {
  position: number;
  event: string;
  size: number;
  /** How many follow the one in `event`. */
  pieces?: number;
}

export async function readPage(
  database: Database,
  session: SessionKey,
  query: PageQuery,
): Promise<LogSlice | undefined> {
  const page = await database.read(() => {
    const head = readHead(database, session);
    return head && { head, rows: readRows(database, head, query) };
  });
  if (!page) return undefined;
  const { serial, incarnation, version } = page.head;
  const events: string[] = [];
  for (const { position, event, pieces = 0 } of page.rows) {
    const texts = [event];
    for (let piece = 1; piece <= pieces; piece++) {
      await query.admit?.(piece * PIECE_CHARACTERS);
      await setImmediate();
      const text = await database.read(() => readPiece(database, serial, position, piece));
      // An event never changes, so the session has been deleted or replaced.
      if (text === undefined) return readPage(database, session, query);
      texts.push(text);
    }
    events.push(pieces > 0 ? await inOneStep(() => texts.join("")) : event);
  }
  return { incarnation, version, events };
}

function readRows(
  database: Database,
  head: SessionHead,
  { after, limit, bytes, fromEnd }: PageQuery,
): EventRow[] {
  const found = database.iterate<EventRow>(
    `SELECT position, event, octet_length(event) AS size FROM events
     WHERE session = ? AND position > ? AND position <= ? ORDER BY position ${fromEnd ? "DESC" : "ASC"}`,
    head.serial,
    after,
    Math.min(after + limit, head.version),
  );
  const rows: EventRow[] = [];
  for (const row of found) {
    const rest = row.event.length >= PIECE_CHARACTERS - 1 ? measurePieces(database, head, row) : undefined;
    rows.push(rest ? { ...row, pieces: rest.pieces } : row);
    if ((bytes -= row.size + (rest?.size ?? 0)) <= 0) break;
  }
  return fromEnd ? rows.reverse() : rows;
}

function measurePieces(
  database: Database,
  { serial }: SessionHead,
  { position }: EventRow,
): { pieces: number; size: number } | undefined {
  return database.get(
    "SELECT count(*) AS pieces, total(octet_length(text)) AS size FROM pieces WHERE session = ? AND position = ?",
    serial,
    position,
  );
}

function readPiece(database: Database, serial: number, position: number, piece: number): string | undefined {
  const query = "SELECT text FROM pieces WHERE session = ? AND position = ? AND piece = ?";
  return database.get<{ text: string }>(query, serial, position, piece)?.text;
}
