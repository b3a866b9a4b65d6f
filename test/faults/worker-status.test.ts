import { createEngine } from "@turnfold/engine";
import { createTelemetry } from "@turnfold/telemetry";
import { startWorker } from "@turnfold/worker";
import { expect, it, onTestFinished } from "vitest";
import { openStore, redisWith } from "../contract/redis-setup.ts";

it("reports a worker's health on loopback, and warns of weak persistence", async () => {
  const redis = await redisWith({ durable: false });
  const lines: string[] = [];
  const telemetry = createTelemetry({ destination: { write: (line) => void lines.push(line) } });
  const engine = createEngine({ store: await openStore(redis.url), observer: telemetry.observer });
  const worker = await startWorker({ engine, telemetry, concurrency: 1, status: { port: 0 } });
  onTestFinished(() => worker.close());
  const get = (path: string) => fetch(worker.statusUrl + path);

  expect(worker.statusUrl).toMatch("http://127.0.0.1:");
  expect(lines[0]).toContain("appendonly off");
  expect(await (await get("/readyz")).json()).toEqual({
    status: "ok",
    warnings: [expect.stringContaining("appendonly off")],
  });
  expect(await (await get("/metrics")).text()).toContain("turnfold_compactions_total");
  expect((await get("/other")).status).toBe(404);

  await redis.kill();
  expect([(await get("/healthz")).status, (await get("/readyz")).status]).toEqual([200, 503]);
});
