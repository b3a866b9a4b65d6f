import type { QueueStats } from "@turnfold/engine";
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
  const counts = { active: 0, waiting: 0, delayed: 0, oldestWaitingMs: 0 };
  for (let first = 0; ; first += PAGE_LENGTH) {
    const values = [queue.toKey(""), Date.now(), first, first + PAGE_LENGTH - 1];
    if (tenant !== undefined) values.push(tenant);
    const [active, waiting, delayed, oldestWaitingMs, length] = await runScript(
      client,
      "countJobs",
      keys,
      values,
    );
    counts.active += active;
    counts.waiting += waiting;
    counts.delayed += delayed;
    counts.oldestWaitingMs = Math.max(counts.oldestWaitingMs, oldestWaitingMs);
    if (length < PAGE_LENGTH) return counts;
  }
}
