import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findOrInstallPostgres } from "../support/postgres-binary.ts";

/** The statements that make the database again, without the lines that only psql or a later server takes. */
export function readPostgres(url: string): string {
  const dump = execFileSync(
    join(findOrInstallPostgres(), "pg_dump"),
    ["--schema=turnfold", "--inserts", "--no-owner", url],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  return dump.replaceAll(/^(?:\\(?:un)?restrict \w+|SET transaction_timeout = 0;)$/gm, "");
}
