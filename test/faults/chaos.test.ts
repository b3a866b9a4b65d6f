// TURNFOLD_FAULT_ROUNDS makes these run longer, and TURNFOLD_FAULT_SEED picks another order of faults.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { isFullRun } from "../support/full-run.ts";
import { Agent, call } from "./agent.ts";
import { auditCompactions, compactionsIn, messagesIn } from "./audit-log.ts";
import { deploy, type Deployment } from "./deployment.ts";
import * as faults from "./faults.ts";
import { seededRandom, shuffle } from "./random.ts";

const SEED = process.env.TURNFOLD_FAULT_SEED ?? "1";
const ROUNDS = Number(process.env.TURNFOLD_FAULT_ROUNDS ?? 1);
const options = { timeout: 300_000 + ROUNDS * 120_000 };
const settings = { retry: { baseDelayMs: 100 } };

/** Faults in one list follow each other, and the lists run side by side. */
async function survive(deployment: Deployment, lists: faults.Injection[][], pauseMs: number) {
  deployment.standIn.options.summaryDelayMs = 300;
  const agents = Array.from(
    { length: faults.SESSIONS },
    (_, i) => new Agent(`session-${i}`, deployment, seededRandom(`${SEED} ${i}`)),
  );
  const done = new AbortController();

  async function inject(list: faults.Injection[], i: number) {
    const random = seededRandom(`${SEED} faults ${i}`);
    while (deployment.standIn.requests.length < 40 && !done.signal.aborted) await sleep(50);
    for (let round = 0; round < ROUNDS; round++) {
      for (const injection of shuffle(list, random)) {
        if (done.signal.aborted) return;
        await injection(deployment, random);
        await sleep(500 + random(1000));
      }
    }
  }
  const stop = () => done.abort();
  await Promise.all([
    Promise.all(lists.map(inject)).finally(stop),
    ...agents.map((agent) => agent.work(done.signal, pauseMs).finally(stop)),
  ]);

  // Nobody reads a context or appends from here on: the deployment has to finish its work unasked.
  const busy = new Set(agents.map(({ id }) => id));
  const stillBusy = async () => {
    for (const id of busy) {
      const { body } = await call(deployment.apis[0]!.url, `GET /${id}`);
      if (body.state === "idle" && body.draft !== "preparing") busy.delete(id);
    }
    return [...busy];
  };
  await expect.poll(stillBusy, { timeout: 60_000, interval: 250 }).toEqual([]);

  const totals = { messages: 0, repeats: 0, compactions: 0, degraded: 0, failedAttempts: 0 };
  for (const agent of agents) {
    await agent.readContext(0);
    const events = await deployment.readLog(agent.id);
    expect(messagesIn(events), agent.id).toEqual(agent.acknowledged);
    expect(auditCompactions(events), agent.id).toEqual([]);
    totals.messages += agent.acknowledged.length;
    totals.repeats += agent.repeats;
    totals.compactions += compactionsIn(events).length;
    totals.degraded += events.filter((event) => event.type === "compaction_ended" && event.degraded).length;
    totals.failedAttempts += events.filter((event) => event.type === "attempt_failed").length;
  }
  console.info(`seed ${SEED}, ${ROUNDS} rounds: ${JSON.stringify(totals)}`);
  expect(deployment.standIn.rejections).toEqual([]);
  // A run in which no fault struck and nothing was compacted would prove nothing.
  expect(
    Math.min(totals.repeats, totals.failedAttempts, totals.compactions - totals.degraded),
  ).toBeGreaterThan(0);
  const processes = [...deployment.apis, ...deployment.workers];
  expect((await Promise.all(processes.map((each) => each.stop()))).map(({ code }) => code)).toEqual(
    processes.map(() => 0),
  );
}

it.runIf(isFullRun).each(["redis", "postgres"] as const)(
  "loses nothing, doubles nothing and leaves no session stuck in a fleet on %s",
  options,
  async (store) => {
    const { killApi, killWorker, freezeApi, freezeWorker, restartRedis, failSummarizer } = faults;
    const deployment = await deploy({ store, apis: 2, workers: 3, settings });
    await survive(
      deployment,
      [
        [killApi, freezeApi, failSummarizer, ...(store === "postgres" ? [faults.restartPostgres] : [])],
        [freezeWorker, killWorker, restartRedis],
      ],
      1000,
    );
  },
);

it.runIf(isFullRun)("does the same on the embedded store", options, async () => {
  const deployment = await deploy({ store: "sqlite", settings });
  await survive(deployment, [[faults.killApi, faults.killApi, faults.failSummarizer]], 600);
});
