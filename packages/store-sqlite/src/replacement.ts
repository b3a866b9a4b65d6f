import type { ReplacementWrite, SessionKey, SessionRef } from "@turnfold/engine";
import { appendEvents } from "./append-events.ts";
import type { Database } from "./database.ts";
import { eraseDeleted, markDeleted, REPLACING } from "./erase-sessions.ts";
import { headOfIncarnation, type SessionHead } from "./session-head.ts";

/** A replacement is a session like any other, under a name that no request can give. */
const replacementOf = ({ serial }: SessionHead): SessionKey => ({ tenant: REPLACING, id: String(serial) });

export async function appendToReplacement(
  database: Database,
  session: SessionRef,
  incarnation: string,
  write: ReplacementWrite,
): Promise<boolean> {
  const currentHead = (): Promise<SessionHead | undefined> =>
    database.read(() => headOfIncarnation(database, session));
  const head = await currentHead();
  if (!head) return false;
  if (write.expectedVersion === 0) await eraseReplacement(database, head);
  const hidden = { ...replacementOf(head), incarnation };
  const isStored = await appendEvents(database, hidden, { ...write, dueAt: null, activeAt: 0 });
  if (await currentHead()) return isStored;
  // The session went away before this log was there to be erased with it.
  await eraseReplacement(database, head);
  return false;
}

async function eraseReplacement(database: Database, head: SessionHead): Promise<void> {
  for (const serial of await database.write(() => dropReplacement(database, head)))
    await eraseDeleted(database, serial);
}

/** Inside a write. Answers the logs that are left to erase. */
export function dropReplacement(database: Database, head: SessionHead): number[] {
  const { tenant, id } = replacementOf(head);
  return database
    .all<{ serial: number }>("SELECT serial FROM sessions WHERE tenant = ? AND id = ?", tenant, id)
    .map(({ serial }) => markDeleted(database, serial));
}

/** Inside a write. Answers the log that is left to erase, or none on a conflict. */
export function swapInReplacement(
  database: Database,
  session: SessionRef,
  incarnation: string,
  expectedVersion: number,
): number[] {
  const old = headOfIncarnation(database, session);
  const next = old && headOfIncarnation(database, { ...replacementOf(old), incarnation });
  if (!next || old.version !== expectedVersion) return [];
  database.run(
    `UPDATE sessions SET (place, due_at, active_at) = (SELECT place, due_at, active_at FROM sessions WHERE serial = ?)
     WHERE serial = ?`,
    old.serial,
    next.serial,
  );
  markDeleted(database, old.serial);
  database.run(
    "UPDATE sessions SET tenant = ?, id = ? WHERE serial = ?",
    session.tenant,
    session.id,
    next.serial,
  );
  return [old.serial];
}
