import type { DatabaseSync } from "node:sqlite";

const VERSION_1 = `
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

const ACTIVE_AT_IN_VERSION_1 = "iif(json_valid(row), CAST(coalesce(row ->> 'updatedAt', 0) AS INTEGER), 0)";

const VERSION_2 = `
  -- Orders the listing. It is the serial of the session's first log, which a replacement keeps.
  ALTER TABLE sessions ADD COLUMN place INTEGER;
  ALTER TABLE sessions ADD COLUMN active_at INTEGER;
  -- Names a write in several steps, whose events lie past the version until its last.
  ALTER TABLE sessions ADD COLUMN writer TEXT;
  UPDATE sessions SET place = serial, active_at = ${ACTIVE_AT_IN_VERSION_1};
  DROP INDEX sessions_by_tenant;
  CREATE INDEX sessions_by_place ON sessions (tenant, place);
  CREATE INDEX sessions_by_activity ON sessions (tenant, active_at, place);
  CREATE INDEX sessions_being_written ON sessions (writer) WHERE writer IS NOT NULL;

  -- The pieces of a long event, after the one that its own row holds.
  CREATE TABLE pieces (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    position INTEGER NOT NULL,
    piece INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (session, position, piece)
  ) STRICT;

  CREATE TABLE tenant_records (name TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
`;

/** Each makes the next version of the schema. */
const MIGRATIONS = [VERSION_1, VERSION_2];
const SCHEMA_VERSION: number = MIGRATIONS.length;

/** Temporary names come before the file's own, so a connection that may not migrate still reads today's schema. */
const VERSION_1_AS_TODAY = `
  CREATE TEMP VIEW sessions AS
    SELECT *, serial AS place, ${ACTIVE_AT_IN_VERSION_1} AS active_at, NULL AS writer FROM main.sessions;
  CREATE TEMP TABLE pieces (session, position, piece, text);
  CREATE TEMP TABLE tenant_records (name, record);
`;

/** Refuses a database that a later release wrote. */
function versionOf(connection: DatabaseSync): number {
  const version = Number(connection.prepare("PRAGMA user_version").get()?.user_version);
  if (version > SCHEMA_VERSION) {
    throw new Error(
      `it has schema version ${version}, and this release reads up to ${SCHEMA_VERSION}. Upgrade Turnfold`,
    );
  }
  return version;
}

export function migrateSchema(connection: DatabaseSync): void {
  // The write lock comes first, since two processes may open a database at once.
  connection.exec("BEGIN IMMEDIATE");
  const due = MIGRATIONS.slice(versionOf(connection));
  if (due.length > 0) connection.exec(`${due.join("")} PRAGMA user_version = ${SCHEMA_VERSION}`);
  connection.exec("COMMIT");
}

export function prepareToRead(connection: DatabaseSync): void {
  const version = versionOf(connection);
  if (version === 0) throw new Error("it is not a Turnfold store");
  if (version === 1) connection.exec(VERSION_1_AS_TODAY);
  connection.exec("PRAGMA query_only = ON");
}
