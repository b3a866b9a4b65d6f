import { expect, it } from "vitest";
import { eventually, times } from "../contract/samples.ts";
import { call, CONTEXT_WINDOW, turnOf } from "./agent.ts";
import { auditCompactions, compactionsIn, messagesIn } from "./audit-log.ts";
import { deploy, type Deployment } from "./deployment.ts";
import { wakeUnaware } from "./faults.ts";

const withoutDrafts = { compaction: { drafts: false } };
const turns = (count: number) => ({
  format: "openai-chat",
  messages: times(count, (i) => turnOf("chat", i)).flat(),
});

async function passLimit({ apis }: Deployment) {
  await call(apis[0]!.url, "PUT /chat", { body: { contextWindow: CONTEXT_WINDOW } });
  await call(apis[0]!.url, "POST /chat/messages", { body: turns(6) });
}

/** Takes a session past its limit, and answers once the summarizer has been asked. It holds its answer back. */
async function startCompaction(deployment: Deployment): Promise<() => void> {
  const { standIn } = deployment;
  const asked = standIn.requests.length;
  const release = standIn.holdSummaries();
  await passLimit(deployment);
  await eventually(() => standIn.requests.length).toBeGreaterThan(asked);
  return release;
}

async function expectOneCompactionByModel(deployment: Deployment) {
  const compactions = async () => compactionsIn(await deployment.readLog("chat"));
  await eventually(compactions).toMatchObject([{ entry: { details: { method: "model" } } }]);
  expect(auditCompactions(await deployment.readLog("chat"))).toEqual([]);
}

const FLEETS = ["redis", "postgres"] as const;

it.each(FLEETS)("finishes a killed worker's compaction on another, unasked, on %s", async (store) => {
  const deployment = await deploy({ store, workers: 1, settings: withoutDrafts });
  const release = await startCompaction(deployment);
  await deployment.workers[0]!.kill();
  release();
  await deployment.startWorker();
  await expectOneCompactionByModel(deployment);
});

it("finishes a compaction on PostgreSQL whose job was lost with the queue", async () => {
  const deployment = await deploy({ store: "postgres", settings: withoutDrafts });
  await passLimit(deployment);
  await deployment.redis!.restart();
  expect(await deployment.redis!.command("KEYS", "*prioritized")).toEqual([]);
  await deployment.startWorker();
  await expectOneCompactionByModel(deployment);
});

it("finishes a killed embedded server's compaction at the next start, unasked", async () => {
  const deployment = await deploy({ store: "sqlite", settings: withoutDrafts });
  const release = await startCompaction(deployment);
  await deployment.apis[0]!.kill();
  release();
  await deployment.startApi();
  await expectOneCompactionByModel(deployment);
});

it("discards the summary that a frozen worker brings after its compaction was done by another", async () => {
  const deployment = await deploy({ store: "redis", workers: 1, settings: withoutDrafts });
  const { apis, workers } = deployment;
  const releaseFirst = await startCompaction(deployment);
  workers[0]!.signal("SIGSTOP");
  releaseFirst();
  await deployment.startWorker();
  await expectOneCompactionByModel(deployment);

  // The stale summary arrives while a second compaction is waiting for one.
  const releaseSecond = await startCompaction(deployment);
  await wakeUnaware(workers[0]!, deployment.redis!);
  expect((await workers[0]!.stop()).code).toBe(0);
  expect((await call(apis[0]!.url, "GET /chat")).body.state).toBe("compacting");
  releaseSecond();
  await eventually(async () => compactionsIn(await deployment.readLog("chat"))).toHaveLength(2);
  expect(auditCompactions(await deployment.readLog("chat"))).toEqual([]);
});

it("drains on SIGTERM: the worker commits its summary, and the API answers the read that waits for it", async () => {
  const deployment = await deploy({ store: "redis", workers: 1, settings: withoutDrafts });
  const { apis, workers, redis } = deployment;
  const release = await startCompaction(deployment);
  const reading = call(apis[0]!.url, "GET /chat/context");
  // One subscriber is the worker's job, and the other is that read.
  const subscribers = async () =>
    String(await redis!.command("CLIENT", "LIST", "TYPE", "pubsub")).match(/ sub=1/g);
  await eventually(subscribers).toHaveLength(2);

  const processes = [...apis, ...workers];
  const exits = Promise.all(processes.map((each) => each.stop()));
  await Promise.all(processes.map((each) => each.waitForOutput(/^Stopping/m)));
  release();
  expect(await reading).toMatchObject({ status: 200, body: { compacted: true, degraded: false } });
  expect(await exits).toMatchObject([{ code: 0 }, { code: 0 }]);
  await expectOneCompactionByModel(deployment);
});

it.each(FLEETS)("honors an idempotency key across processes and an outage of %s, with 503", async (store) => {
  const deployment = await deploy({ store, apis: 2 });
  const { apis, [store]: server } = deployment;
  const append = (i: number, body = turns(1)) =>
    call(apis[i % 2]!.url, "POST /chat/messages", { body, key: "once" });
  const [first, ...repeats] = await Promise.all(times(10, (i) => append(i)));
  expect(first?.status).toBe(200);
  expect(repeats).toEqual(repeats.map(() => first));

  await server!.kill();
  expect(await append(0)).toMatchObject({ status: 503, body: { error: { code: "store_unavailable" } } });
  await server!.restart();
  for (const i of [0, 1]) await eventually(() => append(i)).toEqual(first);
  expect(await append(1, turns(2))).toMatchObject({
    status: 409,
    body: { error: { code: "idempotency_conflict" } },
  });
  await eventually(async () => messagesIn(await deployment.readLog("chat"))).toEqual(turns(1).messages);
});
