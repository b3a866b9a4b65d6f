import type { LogWrite, ReplacementWrite, SessionRef } from "@turnfold/engine";
import type { Database, Query } from "../connection/database.ts";
import { stepsOf } from "./steps.ts";

const APPEND = `SELECT * FROM turnfold.append(
  $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)`;

/**
 * Appends to the session's log, or to its hidden one of the incarnation `replacement`. An ordinary write is one
 * statement. A large one is a transaction of several, with other work between them.
 *
 * After a failover, the log may have reached the expected version by other events than the cached ones. So the
 * first write to meet a new server is answered as a conflict, and the caches are dropped.
 */
export function appendEvents(
  database: Database,
  { tenant, id, incarnation }: SessionRef,
  write: ReplacementWrite & Partial<LogWrite>,
  replacement: string | null = null,
): Promise<boolean> {
  const steps = stepsOf(write);
  const [first, second] = [steps.next().value, steps.next().value];
  const { cachedServerStart } = database;

  async function send(query: Query): Promise<boolean> {
    const [answer] = await query<{ serverStart: number; serial: number | null }>(
      APPEND,
      cachedServerStart,
      tenant,
      id,
      incarnation,
      replacement,
      write.expectedVersion,
      write.expectedVersion + write.events.length,
      write.row,
      write.dueAt ?? null,
      Math.floor(write.activeAt ?? 0),
      write.snapshot ?? null,
      ...first!,
    );
    const { serverStart, serial } = answer!;
    database.noteServerStart(serverStart);
    if (serial === null) return false;
    for (let step = second; step; step = steps.next().value)
      await query("SELECT turnfold.add_rows($1, $2, $3, $4, $5, $6, $7)", serial, ...step);
    return true;
  }

  return second ? database.transaction(send) : send(database.write);
}
