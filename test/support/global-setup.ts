import { messageOf } from "@turnfold/protocol";
import { chromiumPath } from "./chromium.ts";
import { hasCorpus } from "./corpus.ts";
import { findOrInstallRedis } from "./redis-binary.ts";

function reportWhatWasLeftOut(): void {
  if (!hasCorpus) {
    console.log(
      "Left out: the tests on real agent histories. TURNFOLD_CORPUS names no folder that holds them.",
    );
  }
  if (!chromiumPath) {
    console.log(
      "Left out: the dashboard's browser tests. They need Chromium, on PATH or in TURNFOLD_CHROMIUM.",
    );
  }
}

/** Runs before any test file, so that no two of them race to install Redis. */
export default function setUp(): () => void {
  try {
    findOrInstallRedis();
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
  return reportWhatWasLeftOut;
}
