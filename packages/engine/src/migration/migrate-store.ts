import { randomUUID } from "node:crypto";
import { lifeOf } from "../log/incarnations.ts";
import type { Storage } from "../ports/store.ts";
import { copyCounters, dropCounters, verifyCounters } from "./copy-counters.ts";
import { copyRecords, KEYS, TENANTS } from "./copy-records.ts";
import { copySessions, dropSessions, verifySessions } from "./copy-sessions.ts";
import type { Migration } from "./migration.ts";
import { Receipts } from "./receipts.ts";
import { headOf, newestFirst } from "./stored-sessions.ts";
import { takeCensus } from "./take-census.ts";

const PROBE_MS = 60_000;

export const SAME_STORE = "The source and the target are the same store";

export interface MigrateOptions {
  source: Storage;
  /** The same for each run from this source. */
  sourceName: string;
  target: Storage;
  onProgress(this: void, step: "Copying" | "Verifying", done: number, sessions: number): void;
  onProblem(this: void, problem: string): void;
}

export type Migrated = { sessions: number; keys: number; tenants: number } | "already";

/** Copies all that a store keeps into another, or throws. It never writes to the source, and may be run again. */
export async function migrateStore(options: MigrateOptions): Promise<Migrated> {
  const { source, target, onProgress } = options;
  const { counters } = target;
  const receipts = new Receipts(counters, options.sourceName);
  await assertDistinct(source, target, receipts.group(randomUUID()));
  const census = await takeCensus(source);

  const [startGroup, endGroup] = [receipts.group("start"), receipts.group("end")];
  const end = await counters.read(endGroup);
  if (end.target !== undefined) {
    const now = await takeCensus(target);
    const [hasSourceChanged, hasTargetChanged] = [
      census.checksum !== end.source,
      now.checksum !== end.target,
    ];
    if (hasTargetChanged && !hasSourceChanged) return "already";
    if (hasTargetChanged)
      throw new Error(
        "This move was finished, and both stores have been written to since. Export and import the sessions that you need",
      );
    if (hasSourceChanged && end.sessions && !(await shareSession(source, target)))
      throw new Error(
        "This move was finished, and the source now has none of the sessions that it had. Catching up would erase their copies, so nothing was done",
      );
    await counters.clear(endGroup);
  }
  let start = await counters.read(startGroup);
  const isRerun = start.areRelated !== undefined;
  if (!isRerun)
    start = await counters.add(startGroup, { areRelated: Number(await shareSession(source, target)) });

  let problems = 0;
  const migration: Migration = {
    source,
    target,
    receipts,
    areRelated: start.areRelated === 1,
    report(problem) {
      problems++;
      options.onProblem(problem);
    },
  };
  const progress = (step: "Copying" | "Verifying", done = 0) => {
    onProgress(step, done, census.sessions);
    return (): void => onProgress(step, ++done, census.sessions);
  };

  // Keys come first, because a store without any is served without asking for one.
  const keys = await copyRecords(migration, KEYS);
  const tenants = await copyRecords(migration, TENANTS);
  if (isRerun) await Promise.all([dropSessions(migration), dropCounters(migration)]);
  await copySessions(migration, progress("Copying"));
  await copyCounters(migration);
  if (problems === 0) {
    await verifySessions(migration, progress("Verifying"));
    await verifyCounters(migration);
  }

  if ((await takeCensus(source)).checksum !== census.checksum)
    throw new Error(
      "Something wrote to the source during the run. Stop all that uses it, and run this again to catch up",
    );
  if (problems > 0) throw new Error("The move is not complete. All but what is listed above was copied");
  const { checksum } = await takeCensus(target);
  await counters.add(endGroup, { source: census.checksum, target: checksum, sessions: census.sessions });
  return { sessions: census.sessions, keys, tenants };
}

/** One server can have many names. */
async function assertDistinct(source: Storage, target: Storage, probe: string): Promise<void> {
  await target.counters.add(probe, { probe: 1 }, PROBE_MS);
  const seen = await source.counters.read(probe);
  await target.counters.clear(probe);
  if (seen.probe) throw new Error(SAME_STORE);
}

async function shareSession(source: Storage, target: Storage): Promise<boolean> {
  const tenants = new Set(await source.log.tenants());
  for await (const key of newestFirst(target.log)) {
    const ours = tenants.has(key.tenant) && (await headOf(source.log, key));
    const theirs = ours && (await headOf(target.log, key));
    if (theirs && lifeOf(ours) === lifeOf(theirs)) return true;
  }
  return false;
}
