import { existsSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deploy, type Setup, STORE_OF } from "../harness/deploy.ts";
import type { RunOptions } from "../harness/options.ts";
import { formatNumber } from "../harness/report.ts";
import { syntheticSessionFile, WINDOW } from "../inputs/synthetic-session.ts";

export interface LongSession {
  id: string;
  /** For a table's row. */
  size: string;
  file: string;
}

/** A short and a long session that end in the same context. Made once for a run. */
export function longSessions({ scratch, quick }: RunOptions): [short: LongSession, long: LongSession] {
  const write = (id: string, messages: number): LongSession => {
    const file = join(scratch, `${id}.jsonl`);
    if (!existsSync(file))
      writeFileSync(file, syntheticSessionFile(messages, { seed: "long", compacted: true }));
    return { id, file, size: `${formatNumber(messages)} messages` };
  };
  return [write("short", 1000), write("long", quick ? 5000 : 100_000)];
}

export function describeSessions(sessions: readonly LongSession[]): string {
  const sizes = sessions.map(({ size, file }) => `${size} (${formatNumber(statSync(file).size / 1e6)} MB)`);
  return `Synthetic sessions of ${sizes.join(" and ")}, with a compaction for every ${WINDOW / 1000}k window. Pi opens the same file.`;
}

/** A data folder into which both sessions have been imported, once for a run and store. */
export async function importedFolder(setup: Setup, options: RunOptions): Promise<string> {
  const folder = join(options.scratch, `long-${STORE_OF[setup]}`);
  if (existsSync(folder)) return folder;
  await using deployment = await deploy(setup, { folder });
  for (const { id, file } of longSessions(options)) {
    await deployment.sessions.import(id, [await readFile(file, "utf8")]);
    await deployment.sessions.configure(id, { contextWindow: WINDOW });
    await deployment.sessions.context(id);
  }
  return folder;
}
