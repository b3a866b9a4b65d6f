import type { DatabaseSync } from "node:sqlite";

export const SCHEMA_VERSION = 1;

const TABLES = `
  CREATE TABLE sessions (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    incarnation TEXT NOT NULL,
    version INTEGER NOT NULL,
    row TEXT NOT NULL,
    due_at REAL,
    UNIQUE (tenant, id)
  ) STRICT;
  CREATE INDEX sessions_by_tenant ON sessions (tenant, serial);
  CREATE INDEX sessions_by_due_at ON sessions (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE events (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (session, position)
  ) STRICT;

  CREATE TABLE positions (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    key TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (session, key)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE snapshots (
    session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    snapshot TEXT NOT NULL
  ) STRICT;

  CREATE TABLE tenants (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  CREATE TABLE counters (
    name TEXT NOT NULL,
    field TEXT NOT NULL,
    value INTEGER NOT NULL,
    expires_at REAL,
    PRIMARY KEY (name, field)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX counters_by_expiry ON counters (expires_at) WHERE expires_at IS NOT NULL;

  CREATE TABLE keys (id TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
`;

/** Creates the tables in a new database, and refuses one that a later release wrote. */
export function ensureSchema(connection: DatabaseSync): void {
  // The write lock comes first, since two processes may open a new database at once.
  connection.exec("BEGIN IMMEDIATE");
  const version = Number(connection.prepare("PRAGMA user_version").get()?.user_version);
  if (version === 0) connection.exec(`${TABLES} PRAGMA user_version = ${SCHEMA_VERSION}`);
  connection.exec("COMMIT");
  if (version > SCHEMA_VERSION) {
    throw new Error(
      `it has schema version ${version}, and this release reads up to ${SCHEMA_VERSION}. Upgrade Turnfold`,
    );
  }
}
