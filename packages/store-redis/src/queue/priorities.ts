import type { Job } from "@turnfold/engine";
import type { Client } from "../connection/create-client.ts";
import { runScript } from "../scripts/index.ts";
import { bullIdOf, type BullQueue } from "./queued-job.ts";

/** BullMQ's priorities end at 2^21, and the lowest runs first. Urgent jobs get one half, drafts the other. */
const BAND_WIDTH = 2 ** 20 - 1;

/** The best priority among urgent jobs, or among drafts. It is for a delayed job, which has already waited. */
export const frontPriority = (job: Job): number => (job.urgent ? 1 : 1 + BAND_WIDTH);

/** The priority of the tenant's next turn. With `unlessQueued`, a job already in the queue gets none. */
export async function takeTurn(
  client: Client,
  queue: BullQueue,
  job: Job,
  { unlessQueued }: { unlessQueued: boolean },
): Promise<number | undefined> {
  const band = job.urgent ? "urgent" : "drafts";
  const keys = ["prioritized", `rounds:${band}`, `restarted:${band}`].map((name) => queue.toKey(name));
  const values = [job.tenant, frontPriority(job), BAND_WIDTH, unlessQueued ? queue.toKey(bullIdOf(job)) : ""];
  return (await runScript(client, "takeTurn", keys, values)) ?? undefined;
}
