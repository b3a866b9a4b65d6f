import { createClient } from "@turnfold/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { exampleSession } from "../support/example-files.ts";
import { type RunningCommand, startServe, startWorkerProcess } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { type StandIn, startStandIn } from "../support/stand-in.ts";

async function startModel() {
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  return { standIn, env: { TURNFOLD_SUMMARY_MODEL: "writer", OPENAI_BASE_URL: standIn.url } };
}

async function checkDrain(url: string, running: RunningCommand, signal: NodeJS.Signals, standIn: StandIn) {
  const client = createClient({ baseUrl: url });
  await client.append("a", { format: "openai-chat", messages: exampleSession() });
  const release = standIn.holdSummaries();
  const compaction = client.compact("a");
  await expect.poll(() => standIn.requests.length, { timeout: 30_000 }).toBeGreaterThan(0);

  running.signal(signal);
  await running.waitForOutput(/Stopping/);
  release();

  expect(await compaction).toMatchObject({ details: { method: "model" } });
  expect(await running.exited).toMatchObject({ code: 0 });
}

describe("a compaction that is being written", () => {
  it("is finished and answered when the embedded server gets SIGINT", async () => {
    const { standIn, env } = await startModel();
    await using server = await startServe([], { cwd: scratchFolder(), env });
    await checkDrain(server.url, server, "SIGINT", standIn);
  });

  it("is finished when the only worker gets SIGTERM", async () => {
    const { standIn, env } = await startModel();
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    await using server = await startServe(["--redis", redis.url]);
    await using worker = await startWorkerProcess(["--redis", redis.url], { env });
    await checkDrain(server.url, worker, "SIGTERM", standIn);
  });
});
