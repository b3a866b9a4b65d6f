import type { Storage } from "@turnfold/engine";
import { migrateStore, SAME_STORE } from "@turnfold/engine/migration";
import { formatCount } from "../format-count.ts";
import { showStatusLine } from "../status-line.ts";
import { locateStore } from "./locate-store.ts";

/** A log file gets a line this often. A terminal's line is redrawn. */
const PROGRESS_EVERY_MS = process.stderr.isTTY ? 100 : 5000;

export interface MigrateOptions {
  from: string;
  to: string;
}

export async function migrate(options: MigrateOptions): Promise<void> {
  const [from, to] = [await locateStore(options.from, "--from"), await locateStore(options.to, "--to")];
  if (from.name === to.name) throw new Error(SAME_STORE);
  await using stack = new AsyncDisposableStack();
  const own = (storage: Storage): Storage => stack.adopt(storage, () => storage.close());
  // The source comes first, so that a mistake in its name leaves no new target behind.
  const source = own(await from.openToRead());
  const target = own(await to.open());
  for (const warning of (await target.check({ withAddresses: true })).warnings)
    console.error(`warning: ${warning}`);

  stack.defer(() => showStatusLine(""));
  const showProgress = process.stderr.isTTY ? showStatusLine : console.error;
  let shownAt = 0;
  const moved = await migrateStore({
    source,
    sourceName: from.name,
    target,
    onProgress(step, done, sessions) {
      if (done > 0 && performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      showProgress(`${step}: ${formatCount(done)} of ${formatCount(sessions)} sessions`);
    },
    onProblem(problem) {
      showStatusLine("");
      console.error(problem);
    },
  });
  showStatusLine("");
  if (moved === "already")
    return console.log(`${from.name} was already moved to ${to.name}, which is in use. Nothing was changed.`);
  const counts = Object.entries(moved).map(([what, count]) => `${what}: ${formatCount(count)}`);
  console.log(`Copied ${from.name} to ${to.name}, and verified it (${counts.join(", ")}, and their usage).`);
}
