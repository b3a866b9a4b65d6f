import { messageOf } from "@turnfold/protocol";
import { findOrInstallRedis } from "./redis-binary.ts";
import { reportLeftOut } from "./report-left-out.ts";

/** Runs before any test file, so that no two of them race to install Redis. */
export default function setUp(): () => void {
  try {
    findOrInstallRedis();
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
  return reportLeftOut;
}
