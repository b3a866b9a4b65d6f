import type { LogSlice, PageSize, SessionKey } from "@turnfold/engine";
import { inOneStep } from "@turnfold/slices";
import type { Database } from "../connection/database.ts";

const REPLY_BYTES = 1024 * 1024;
const REPLY_ROWS = 2000;
const LARGEST_INTEGER = 2 ** 31 - 1;

type PageQuery = PageSize & { after: number; limit: number };
type Place = [position: number, piece: number];

interface Head {
  serverStart: number;
  incarnation: string | null;
  version: number;
}

interface Piece {
  position: number;
  piece: number;
  isLast: boolean;
  bytes: number;
  text: string;
}

/** An ordinary page takes one statement. A larger one goes on from where each reply ends. */
export async function readPage(
  database: Database,
  session: SessionKey,
  query: PageQuery,
): Promise<LogSlice | undefined> {
  const { after, limit, fromEnd = false } = query;
  let first: Place = [Math.min(after + 1, LARGEST_INTEGER), 0];
  let last: Place = [Math.min(after + limit, LARGEST_INTEGER), LARGEST_INTEGER];
  let room = query.bytes;
  let page: LogSlice | undefined;
  let texts: string[] = [];
  for (;;) {
    const [head, ...pieces] = (await database.read<Head | Piece>(
      "SELECT * FROM turnfold.read_log($1, $2, $3, $4, $5, $6, $7, $8, $9)",
      session.tenant,
      session.id,
      ...first,
      ...last,
      fromEnd,
      Math.ceil(Math.max(1, Math.min(room, REPLY_BYTES))),
      REPLY_ROWS,
    )) as [Head, ...Piece[]];
    const { serverStart, incarnation, version } = head;
    database.noteServerStart(serverStart);
    if (incarnation === null) return undefined;
    page ??= { incarnation, version, events: [] };
    // The session has been replaced, or deleted and made again, since the last reply.
    if (incarnation !== page.incarnation) return readPage(database, session, query);

    for (const { piece, isLast, bytes, text } of pieces) {
      texts.push(text);
      room -= bytes;
      if (fromEnd ? piece > 0 : !isLast) continue;
      const whole = fromEnd ? texts.reverse() : texts;
      page.events.push(whole.length === 1 ? text : await inOneStep(() => whole.join("")));
      texts = [];
    }
    const end = pieces.at(-1);
    const inRange = Math.min(limit, page.version - after);
    if (!end || page.events.length >= inRange || (room <= 0 && texts.length === 0)) break;
    await query.admit?.(texts.reduce((sum, text) => sum + text.length, 0));
    if (fromEnd) last = [end.position, end.piece - 1];
    else
      [first, last] = [
        [end.position, end.piece + 1],
        [after + inRange, LARGEST_INTEGER],
      ];
  }
  if (fromEnd) page.events.reverse();
  return page;
}
