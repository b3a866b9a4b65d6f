import { setTimeout as sleep } from "node:timers/promises";
import type { RunningCommand } from "../support/processes.ts";
import type { TestRedis } from "../support/redis.ts";
import type { Fault, StandIn } from "../support/stand-in.ts";
import { type Deployment, WORKER_CONCURRENCY } from "./deployment.ts";
import type { Random } from "./random.ts";

/** Each does its harm, and ends once it has put things back. */
export type Injection = (deployment: Deployment, random: Random) => Promise<void>;

export const SESSIONS = 200;
const REDELIVERY_MS = 10_000;

const SUMMARIZER_FAULTS: Fault[] = [
  { status: 500 },
  { status: 429 },
  "empty",
  "length",
  "close_early",
  "reset",
];

/** Gives up after a while, since another fault may be in the way. */
async function waitUntil(isDone: () => boolean): Promise<void> {
  for (let waits = 0; waits < 150 && !isDone(); waits++) await sleep(100);
}

async function holdUntilWorkersAreFull(standIn: StandIn, workers: number): Promise<() => void> {
  const release = standIn.holdSummaries();
  const held = () => standIn.requests.filter(({ status, hungUp }) => !status && !hungUp).length;
  await waitUntil(() => held() >= workers * WORKER_CONCURRENCY);
  return release;
}

/** Redis pauses meanwhile. Otherwise the worker would often learn that it lost its jobs before it delivers. */
export async function wakeUnaware(worker: RunningCommand, redis: TestRedis): Promise<void> {
  redis.freeze();
  worker.signal("SIGCONT");
  await sleep(1000);
  redis.thaw();
}

/** A process refuses to start while its store is away, and a supervisor would start it again. */
function startOnceStoreIsUp<Running>(
  deployment: Deployment,
  start: () => Promise<Running>,
): Promise<Running> {
  return start().catch((error: unknown) => {
    if (deployment.isOver() || !/(?:Redis|PostgreSQL) at \S+ is unavailable/.test(String(error))) throw error;
    return startOnceStoreIsUp(deployment, start);
  });
}

export const killApi: Injection = async (deployment, random) => {
  const i = random(deployment.apis.length);
  await deployment.apis[i]!.kill();
  deployment.apis[i] = await startOnceStoreIsUp(deployment, () => deployment.startApi());
};

export const killWorker: Injection = async (deployment, random) => {
  const i = random(deployment.workers.length);
  await deployment.workers[i]!.kill();
  deployment.workers[i] = await startOnceStoreIsUp(deployment, () => deployment.startWorker());
};

export const freezeApi: Injection = async ({ apis }, random) => {
  const api = apis[random(apis.length)]!;
  api.signal("SIGSTOP");
  await sleep(4500);
  api.signal("SIGCONT");
};

/**
 * The worker freezes just before its summaries arrive, and stays so until others have done its jobs. It wakes
 * with those stale results while the sessions are waiting for later ones.
 */
export const freezeWorker: Injection = async ({ workers, standIn, redis }, random) => {
  const worker = workers[random(workers.length)]!;
  const releaseEarlier = await holdUntilWorkersAreFull(standIn, workers.length);
  worker.signal("SIGSTOP");
  releaseEarlier();
  await sleep(REDELIVERY_MS);
  // Its jobs are now at the back of the queue, which holds at most one for each session.
  const asked = standIn.requests.length;
  await waitUntil(() => standIn.requests.length >= asked + SESSIONS);
  const releaseLater = await holdUntilWorkersAreFull(standIn, workers.length - 1);
  await wakeUnaware(worker, redis!);
  await sleep(1000);
  releaseLater();
};

const restart =
  (name: "redis" | "postgres"): Injection =>
  async (deployment, random) => {
    await deployment[name]!.kill();
    await sleep(200 + random(1000));
    await deployment[name]!.restart();
  };

export const restartRedis: Injection = restart("redis");
export const restartPostgres: Injection = restart("postgres");

export const failSummarizer: Injection = async ({ standIn }, random) => {
  standIn.failNext(Array.from({ length: 30 }, () => SUMMARIZER_FAULTS[random(SUMMARIZER_FAULTS.length)]!));
  standIn.failAlways({ status: 503 });
  await sleep(1500);
  standIn.recover();
};
