import type { SessionKey } from "@turnfold/engine";
import type { Database } from "./database.ts";

export interface SessionHead {
  /** Never reused, so it also tells a session's incarnations apart. */
  serial: number;
  incarnation: string;
  version: number;
}

export function readHead(database: Database, { tenant, id }: SessionKey): SessionHead | undefined {
  return database.get(
    "SELECT serial, incarnation, version FROM sessions WHERE tenant = ? AND id = ?",
    tenant,
    id,
  );
}
