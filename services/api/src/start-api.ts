import type { AddressInfo } from "node:net";
import type { Engine } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import type { Telemetry } from "@turnfold/telemetry";
import { createAuthenticator, HOW_TO_MAKE_A_KEY } from "./access/authenticator.ts";
import { isLoopback } from "./access/request-origin.ts";
import { DEFAULT_TIMINGS, type RouteInfo, type Timings } from "./api-context.ts";
import { buildApp } from "./build-app.ts";

export interface ApiOptions {
  engine: Engine;
  telemetry: Telemetry;
  host: string;
  /** 0 picks a free one. */
  port: number;
  /** The dashboard's built files. */
  dashboardDir?: string;
  timings?: Partial<Timings>;
}

export interface RunningApi {
  url: string;
  /** Every route served, with the key that it needs. */
  routes: RouteInfo[];
  /** Ends the event streams, refuses new requests and waits for the running ones. Leaves the store open. */
  close(): Promise<void>;
}

export async function startApi(options: ApiOptions): Promise<RunningApi> {
  const { engine, telemetry, host } = options;
  for (const warning of (await engine.store.check({ withAddresses: true })).warnings)
    telemetry.logger.warn(warning);
  const authenticator = createAuthenticator(engine.store.keys);
  if (!isLoopback(host) && !(await authenticator.keysRequired())) {
    throw new TurnfoldError(
      "forbidden",
      `Refusing to listen on ${host}: until a key exists, only loopback is served. ${HOW_TO_MAKE_A_KEY}`,
    );
  }

  const timings = { ...DEFAULT_TIMINGS, ...options.timings };
  const closing = new AbortController();
  const context = { engine, telemetry, authenticator, timings, closing: closing.signal };
  const { app, requests, routes } = await buildApp(context, options.dashboardDir);
  try {
    await app.listen({ host, port: options.port });
  } catch (error) {
    await app.close();
    throw error;
  }

  const { port } = app.server.address() as AddressInfo;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${port}`,
    routes,
    async close() {
      closing.abort();
      await requests.drained(timings.drainMs);
      await app.close();
      await engine.flushUsage();
    },
  };
}
