import { setTimeout as sleep } from "node:timers/promises";
import type { RunningCommand } from "../support/processes.ts";
import type { Fault } from "../support/stand-in.ts";
import type { Deployment } from "./deployment.ts";
import type { Random } from "./random.ts";

/** Each does its harm, and ends once it has put things back. */
export type Injection = (deployment: Deployment, random: Random) => Promise<void>;

const SUMMARIZER_FAULTS: Fault[] = [
  { status: 500 },
  { status: 429 },
  "empty",
  "length",
  "close_early",
  "reset",
];

async function freeze(process: RunningCommand, durationMs: number): Promise<void> {
  process.signal("SIGSTOP");
  await sleep(durationMs);
  process.signal("SIGCONT");
}

export const killApi: Injection = async (deployment, random) => {
  const i = random(deployment.apis.length);
  await deployment.apis[i]!.kill();
  deployment.apis[i] = await deployment.startApi();
};

export const killWorker: Injection = async (deployment, random) => {
  const i = random(deployment.workers.length);
  await deployment.workers[i]!.kill();
  deployment.workers[i] = await deployment.startWorker();
};

export const freezeApi: Injection = ({ apis }, random) => freeze(apis[random(apis.length)]!, 4500);

/** Long enough for its jobs to be done by others, so that it wakes with results that nobody wants. */
export const freezeWorker: Injection = ({ workers }, random) =>
  freeze(workers[random(workers.length)]!, 11_000);

export const restartRedis: Injection = async ({ redis }, random) => {
  await redis!.kill();
  await sleep(200 + random(1000));
  await redis!.restart();
};

export const failSummarizer: Injection = async ({ standIn }, random) => {
  standIn.failNext(Array.from({ length: 30 }, () => SUMMARIZER_FAULTS[random(SUMMARIZER_FAULTS.length)]!));
  standIn.failAlways({ status: 503 });
  await sleep(1500);
  standIn.recover();
};
