import type { SessionKey, SessionRef } from "@turnfold/engine";
import type { Database } from "./database.ts";

export interface SessionHead {
  /** Never reused, so it also tells a session's incarnations apart. */
  serial: number;
  incarnation: string;
  version: number;
}

/** A session whose first write is still under way does not exist yet. */
export function readHead(database: Database, { tenant, id }: SessionKey): SessionHead | undefined {
  return database.get(
    "SELECT serial, incarnation, version FROM sessions WHERE tenant = ? AND id = ? AND version > 0",
    tenant,
    id,
  );
}

export function headOfIncarnation(database: Database, session: SessionRef): SessionHead | undefined {
  const head = readHead(database, session);
  return head?.incarnation === session.incarnation ? head : undefined;
}
