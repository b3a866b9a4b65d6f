/** A whole server in this process: the API, the engine and a job consumer, on any real store. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ApiOptions, type RouteInfo, startApi } from "@turnfold/api";
import { createEngine, type Engine, type Store } from "@turnfold/engine";
import { createKey, type KeyInfo, type KeyOwner } from "@turnfold/engine/keys";
import { createTelemetry } from "@turnfold/telemetry";
import { startStoreServers, type StoreServers } from "./store-servers.ts";

type EngineOptions = Omit<Parameters<typeof createEngine>[0], "store" | "observer">;

export interface TestServerOptions extends EngineOptions, Partial<Omit<ApiOptions, "engine" | "telemetry">> {
  /** Default `sqlite`, in a temporary folder. The others start servers of their own. */
  store?: Store["kind"];
  /** `false` leaves jobs waiting in the queue. */
  runJobs?: boolean;
  /** Default `debug`, into `logs`. */
  logLevel?: string;
}

export interface TestServer {
  url: string;
  engine: Engine;
  store: Store;
  routes: RouteInfo[];
  /** The log's lines. */
  logs: string[];
  /** The Redis server, if that is the store. */
  redis?: StoreServers["redis"];
  createKey(owner: KeyOwner): Promise<KeyInfo & { key: string }>;
  /** One more server on the same data, sharing nothing in memory. It closes with this one. */
  another(options?: TestServerOptions): Promise<TestServer>;
  /** Stops the HTTP server alone. */
  closeApi(): Promise<void>;
  close(): Promise<void>;
}

export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const cleanup = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), "turnfold-api-"));
  cleanup.defer(() => rm(folder, { recursive: true, force: true }));
  return serve(await startStoreServers(options.store ?? "sqlite", folder, cleanup), options, cleanup);
}

async function serve(
  backing: StoreServers,
  options: TestServerOptions,
  cleanup: AsyncDisposableStack,
): Promise<TestServer> {
  const close = () => cleanup.disposeAsync();
  try {
    const store = await backing.open();
    cleanup.defer(() => store.close());
    const logs: string[] = [];
    const telemetry = createTelemetry({
      logLevel: options.logLevel ?? "debug",
      destination: { write: (line) => void logs.push(line) },
    });
    const engine = createEngine({ ...options, store, observer: telemetry.observer });
    if (options.runJobs !== false) {
      const work = await engine.startWork({ concurrency: 4 });
      cleanup.defer(() => work.close(0));
    }
    const api = await startApi({
      host: "127.0.0.1",
      port: 0,
      ...options,
      timings: { drainMs: 1000, ...options.timings },
      engine,
      telemetry,
    });
    cleanup.defer(() => api.close());

    return {
      url: api.url,
      engine,
      store,
      routes: api.routes,
      logs,
      redis: backing.redis,
      createKey: (owner) => createKey(store.keys, owner),
      another: (changes) =>
        serve(backing, { ...options, port: 0, ...changes }, cleanup.use(new AsyncDisposableStack())),
      closeApi: () => api.close(),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
