import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { findOrInstall } from "./find-program.ts";

/** The folder of `postgres`, `initdb` and `pg_dump`. */
export function findOrInstallPostgres(): string {
  const path = findOrInstall({
    name: "postgres",
    debianPath: "/usr/lib/postgresql/*/bin/postgres",
    // For root it runs as another user, who may have no way into this checkout.
    packages: {
      conda: process.getuid?.() === 0 ? undefined : "postgresql",
      apt: "postgresql",
      brew: "postgresql",
    },
  });
  return dirname(realpathSync(path));
}

export const findOrInstallPgBouncer = (): string =>
  findOrInstall({
    name: "pgbouncer",
    debianPath: "/usr/sbin/pgbouncer",
    packages: { apt: "pgbouncer", brew: "pgbouncer" },
  });
