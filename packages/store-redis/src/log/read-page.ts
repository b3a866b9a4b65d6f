import type { LogSlice, PageSize } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Connection } from "../connection/connection.ts";
import type { SessionKeys } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { readRecord } from "./pieces.ts";

/** The script bounds the compressed bytes. Their text may be far larger, so decoding stops at the size too. */
export async function readPage(
  connection: Connection,
  keys: SessionKeys,
  query: PageSize & { after: number; limit: number },
): Promise<LogSlice | undefined> {
  const { packed, log, head } = keys;
  const { after, limit, fromEnd } = query;
  let { bytes } = query;
  const bounds = [limit, bytes].map((bound) => Math.min(bound, Number.MAX_SAFE_INTEGER));
  const reply = await connection.run((client) =>
    runScript(client, "readEventsBuffer", [packed, log, head], [after, ...bounds, fromEnd ? 1 : 0]),
  );
  if (!reply) return undefined;
  const [incarnation, version, ...batches] = reply;
  const events: string[] = [];
  for (let at = 0; at < batches.length && bytes > 0; at += 2) {
    const texts = await readRecord(connection, keys, batches[at + 1] as Buffer, query.admit);
    if (!texts) {
      const current = await connection.run((client) => client.hget(head, "incarnation"));
      if (current !== incarnation.toString()) return readPage(connection, keys, query);
      throw new TurnfoldError("internal", "A piece of a stored event is missing from Redis");
    }
    const before = (batches[at] as number) - texts.length;
    const wanted = texts.slice(Math.max(0, after - before), after + limit - before);
    for (const text of fromEnd ? wanted.reverse() : wanted) {
      events.push(text);
      if ((bytes -= Buffer.byteLength(text)) <= 0) break;
    }
  }
  return { incarnation: incarnation.toString(), version, events: fromEnd ? events.reverse() : events };
}
