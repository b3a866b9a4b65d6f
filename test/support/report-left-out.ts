import { chromiumPath } from "./chromium.ts";
import { hasCorpus } from "./corpus.ts";
import { isFullRun } from "./full-run.ts";

const QUICK_RUN = `This was the quick run. TURNFOLD_FULL_TESTS=1, which .ci/run sets, also runs:
  - the engine, API, Pi tree and dashboard tests on Redis as well as on SQLite
  - the runs with random faults, on both kinds of fleet and on the embedded store
  - the store contract and the outages behind PgBouncer, the queue's contract beside PostgreSQL, and long waits on it
  - the Redis user with -@dangerous on a cluster as well as on one server
  - the Python SDKs through the proxy, which need test/sdks/python/install.sh, and the TypeScript ones without streaming
  - the habits of backends for 70 turns, not 36, and the log's growth over 200 folds, not 50
  - all the large and odd inputs at full size, not a few of them at a small size
  - the largest import with 120,000 entries, not 12,000
  - each real agent history step by step to its end, not its first 150 messages, and the longest over HTTP
  - Codex CLI and OpenCode through the proxy, once test/agents/install.sh has installed them`;

export function reportLeftOut(): void {
  if (!isFullRun) console.log(QUICK_RUN);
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
