import type { LogSlice, PageSize } from "@turnfold/engine";
import type { Connection } from "../connection/connection.ts";
import type { SessionKeys } from "../key-names.ts";
import { runScript } from "../scripts/index.ts";
import { decodeRecord } from "./records.ts";

/** The script bounds the compressed bytes. Their text may be far larger, so decoding stops at the size too. */
export async function readPage(
  connection: Connection,
  { packed, log, head }: SessionKeys,
  { after, limit, bytes, fromEnd }: PageSize & { after: number; limit: number },
): Promise<LogSlice | undefined> {
  const bounds = [limit, bytes].map((bound) => Math.min(bound, Number.MAX_SAFE_INTEGER));
  const reply = await connection.run((client) =>
    runScript(client, "readEventsBuffer", [packed, log, head], [after, ...bounds, fromEnd ? 1 : 0]),
  );
  if (!reply) return undefined;
  const [incarnation, version, ...batches] = reply;
  const events: string[] = [];
  for (let at = 0; at < batches.length && bytes > 0; at += 2) {
    const texts = await decodeRecord(batches[at + 1] as Buffer);
    const before = (batches[at] as number) - texts.length;
    const wanted = texts.slice(Math.max(0, after - before), after + limit - before);
    for (const text of fromEnd ? wanted.reverse() : wanted) {
      events.push(text);
      if ((bytes -= Buffer.byteLength(text)) <= 0) break;
    }
  }
  return { incarnation: incarnation.toString(), version, events: fromEnd ? events.reverse() : events };
}
