import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LogEvent } from "@turnfold/core";
import type { Settings } from "@turnfold/protocol";
import { createEngine, type Store } from "@turnfold/engine";
import { onTestFinished } from "vitest";
import {
  type RunningCommand,
  type RunningServer,
  startServe,
  startWorkerProcess,
} from "../support/processes.ts";
import { type StandIn, startStandIn } from "../support/stand-in.ts";
import { startStoreServers, type StoreServers } from "../support/store-servers.ts";

export const WORKER_CONCURRENCY = 16;

/** Real processes of the command. A restart replaces a process in its list. */
export interface Deployment extends Pick<StoreServers, "redis" | "postgres"> {
  standIn: StandIn;
  apis: RunningServer[];
  workers: RunningCommand[];
  isOver(): boolean;
  startApi(): Promise<RunningServer>;
  startWorker(): Promise<RunningCommand>;
  /** A session's events, read from the store and not through the API. */
  readLog(id: string): Promise<LogEvent[]>;
}

export interface DeploymentOptions {
  store: Store["kind"];
  apis?: number;
  workers?: number;
  settings?: Settings;
}

/** Everything that it starts ends with the calling test. */
export async function deploy({
  store: kind,
  apis = 1,
  workers = 0,
  settings,
}: DeploymentOptions): Promise<Deployment> {
  const stack = new AsyncDisposableStack();
  onTestFinished(() => stack.disposeAsync());
  const dir = stack.adopt(mkdtempSync(join(tmpdir(), "turnfold-faults-")), (path) =>
    rmSync(path, { recursive: true }),
  );
  const standIn = stack.adopt(await startStandIn(), (started) => started.close());
  const { redis, postgres, args: storeArgs, open } = await startStoreServers(kind, dir, stack);
  const store = await open();
  stack.defer(() => store.close());

  const config = join(dir, "config.json");
  writeFileSync(config, JSON.stringify(settings ?? {}));
  const args = [...storeArgs, "--config", config];
  const env = {
    TURNFOLD_SUMMARY_MODEL: "stand-in",
    TURNFOLD_SUMMARY_WINDOW: "128000",
    OPENAI_BASE_URL: standIn.url,
    OPENAI_API_KEY: "none",
    TURNFOLD_LOG_LEVEL: "warn",
  };
  const own = <Running extends RunningCommand>(running: Running) =>
    stack.adopt(running, async () => {
      await running.kill();
    });
  const startApi = () => startServe(args, { env }).then(own);
  const startWorker = () =>
    startWorkerProcess([...args, "--concurrency", String(WORKER_CONCURRENCY)], { env }).then(own);
  const [runningApis, runningWorkers] = await Promise.all([
    Promise.all(Array.from({ length: apis }, startApi)),
    Promise.all(Array.from({ length: workers }, startWorker)),
  ]);

  return {
    standIn,
    redis,
    postgres,
    apis: runningApis,
    workers: runningWorkers,
    isOver: () => stack.disposed,
    startApi,
    startWorker,
    async readLog(id) {
      const reader = await createEngine({ store })
        .open("default", id)
        .catch((error: unknown) => {
          if ((error as { code?: string }).code !== "not_found") throw error;
        });
      return reader ? (await Array.fromAsync(reader.eventPages(0))).flat() : [];
    },
  };
}
