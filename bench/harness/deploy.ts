import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type ClientOptions, createClient, type Sessions } from "@turnfold/client";
import { type Config, openTurnfold } from "@turnfold/embedded";
import { runCommand, type RunningServer, startServe, startWorkerProcess } from "@turnfold/test/processes";
import type { TestRedis } from "@turnfold/test/redis";
import { startStoreServers } from "@turnfold/test/store-servers";

export const SETUPS = ["in process", "HTTP on SQLite", "HTTP on Redis", "HTTP on PostgreSQL"] as const;
export type Setup = (typeof SETUPS)[number];
export type HttpSetup = Exclude<Setup, "in process">;
export const HTTP_SETUPS: readonly HttpSetup[] = SETUPS.filter((setup) => setup !== "in process");
export const STORE_OF = {
  "in process": "sqlite",
  "HTTP on SQLite": "sqlite",
  "HTTP on Redis": "redis",
  "HTTP on PostgreSQL": "postgres",
} as const;

/** The built command, as it is installed. */
export const COMMAND = [process.execPath, resolve(import.meta.dirname, "../../bin/turnfold.js")];

export interface DeployOptions {
  /** The data folder, for any store. What an earlier deployment left there is served. */
  folder: string;
  /** The stand-in that writes summaries. Without one they are extractive. */
  summarizerUrl?: string;
  upstreamUrl?: string;
  config?: Config;
  /** For the servers and workers. */
  nodeOptions?: string;
  /** Unless on SQLite. Default: one, at the command's default concurrency. */
  workers?: { count: number; concurrency?: number };
}

export interface Deployment extends AsyncDisposable {
  sessions: Sessions;
}

export interface HttpDeployment extends Deployment {
  api: RunningServer;
  redis: TestRedis | undefined;
  /** What names its store to the command. */
  storeArgs: string[];
}

export const newFolder = (scratch: string): string => mkdtempSync(join(scratch, "data-"));

function environmentOf({ summarizerUrl, upstreamUrl }: DeployOptions): Record<string, string | undefined> {
  const summarizer = summarizerUrl && {
    TURNFOLD_SUMMARY_MODEL: "summarizer",
    TURNFOLD_SUMMARY_WINDOW: "128000",
    OPENAI_BASE_URL: summarizerUrl,
    OPENAI_API_KEY: "unused",
  };
  const anthropicUrl = upstreamUrl && new URL(upstreamUrl).origin;
  return { ...summarizer, TURNFOLD_UPSTREAM_URL: upstreamUrl, TURNFOLD_ANTHROPIC_URL: anthropicUrl };
}

export async function deploy(setup: Setup, options: DeployOptions): Promise<Deployment> {
  if (setup !== "in process") return deployHttp(setup, options);
  const sessions = await openTurnfold({
    dataDir: options.folder,
    config: options.config,
    env: environmentOf(options),
  });
  return { sessions, [Symbol.asyncDispose]: () => sessions.close() };
}

export async function deployHttp(setup: HttpSetup, options: DeployOptions): Promise<HttpDeployment> {
  const { folder, config = {}, nodeOptions, workers = { count: 1 } } = options;
  const how = {
    command: COMMAND,
    env: { ...environmentOf(options), ...(nodeOptions && { NODE_OPTIONS: nodeOptions }) },
  };
  await using stack = new AsyncDisposableStack();
  const stop = async (started: { stop(): Promise<unknown> }): Promise<void> => {
    await started.stop();
  };
  mkdirSync(folder, { recursive: true });
  const { redis, args: storeArgs } = await startStoreServers(STORE_OF[setup], folder, stack);
  const configFile = join(folder, "config.json");
  writeFileSync(configFile, JSON.stringify(config));
  const args = [...storeArgs, "--config", configFile];
  const workerArgs = workers.concurrency ? [...args, "--concurrency", String(workers.concurrency)] : args;
  for (let started = 0; redis && started < workers.count; started++) {
    stack.adopt(await startWorkerProcess(workerArgs, how), stop);
  }
  const api = stack.adopt(await startServe(args, how), stop);
  const running = stack.move();
  // A retry would hide a failure inside a timing.
  const sessions = createClient({ baseUrl: api.url, maxRetries: 0 });
  return { sessions, api, redis, storeArgs, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

export async function newTenant(
  { api, storeArgs }: HttpDeployment,
  tenant: string,
): Promise<ClientOptions & { baseUrl: string; apiKey: string }> {
  const { code, stdout, stderr } = await runCommand(["keys", "create", "--tenant", tenant, ...storeArgs], {
    command: COMMAND,
  });
  if (code !== 0) throw new Error(stderr);
  return { baseUrl: api.url, apiKey: stdout.trim(), maxRetries: 0 };
}
