import { type QueueStats, type SeenJob, tallyJobs } from "@turnfold/engine";
import type { Client } from "../connection/create-client.ts";
import { runScript } from "../scripts/index.ts";
import type { BullQueue } from "./queued-job.ts";

/** Redis serves nobody else while a script runs. */
const PAGE_LENGTH = 250;

/** Counts page by page, so a long queue that moves meanwhile is counted only roughly. */
export async function countJobs(
  client: Client,
  queue: BullQueue,
  tenant: string | undefined,
): Promise<Omit<QueueStats, "workers">> {
  const keys = ["active", "wait", "prioritized", "delayed"].map((name) => queue.toKey(name));
  const jobs: SeenJob[] = [];
  for (let first = 0; ; first += PAGE_LENGTH) {
    const values = [queue.toKey(""), Date.now(), first, first + PAGE_LENGTH - 1];
    if (tenant !== undefined) values.push(tenant);
    const [page, length] = await runScript(client, "countJobs", keys, values);
    jobs.push(...page);
    if (length < PAGE_LENGTH) return tallyJobs(jobs);
  }
}
