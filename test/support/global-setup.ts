import { messageOf } from "@turnfold/protocol";
import { isFullRun } from "./full-run.ts";
import { findOrInstallPgBouncer, findOrInstallPostgres } from "./postgres-binary.ts";
import { findOrInstallRedis } from "./redis-binary.ts";
import { reportLeftOut } from "./report-left-out.ts";

/** Runs before any test file, so that no two of them race to install a server. */
export default function setUp(): () => void {
  try {
    findOrInstallRedis();
    findOrInstallPostgres();
    if (isFullRun) findOrInstallPgBouncer();
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
  return reportLeftOut;
}
