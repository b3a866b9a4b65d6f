import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { freePort, launchServer, retryIfPortTaken, stopServer } from "./launch-server.ts";
import { findOrInstallRedis } from "./redis-binary.ts";

export { findOrInstallRedis, freePort };

export interface RedisOptions {
  /** `appendfsync always`, as in production, so that data survives `kill`. On by default. */
  durable?: boolean;
  /** Further arguments for redis-server, or a function of its port that gives them. */
  args?: string[] | ((port: number) => string[]);
}

export interface TestRedis {
  url: string;
  port: number;
  /** Where it keeps its files. */
  dir: string;
  /** Sends one command on a connection of its own. */
  command(name: string, ...args: Array<string | number>): Promise<unknown>;
  /** SIGKILL. The files stay. */
  kill(): Promise<void>;
  /** Kills it if it runs, and starts it again with the same port and files. */
  restart(): Promise<void>;
  freeze(): void;
  thaw(): void;
  /** Kills it and removes its files. */
  stop(): Promise<void>;
}

export interface TestRedisCluster {
  url: string;
  nodes: TestRedis[];
  stop(): Promise<void>;
}

const launch = (args: string[]) => launchServer(findOrInstallRedis(), args, /ready to accept connections/i);

async function startOnce({ durable = true, args = [] }: RedisOptions): Promise<TestRedis> {
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), "turnfold-redis-"));
  const url = `redis://127.0.0.1:${port}`;
  const allArgs = [
    ["--bind", "127.0.0.1", "--port", String(port), "--dir", dir, "--save", ""],
    durable ? ["--appendonly", "yes", "--appendfsync", "always"] : [],
    typeof args === "function" ? args(port) : args,
  ].flat();
  let server = await launch(allArgs);
  const kill = () => stopServer(server);

  return {
    url,
    port,
    dir,
    kill,
    async command(name, ...values) {
      const client = new Redis(url, { retryStrategy: null }).on("error", () => {});
      return client.call(name, ...values).finally(() => client.disconnect());
    },
    async restart() {
      await kill();
      server = await retryIfPortTaken(() => launch(allArgs));
    },
    freeze: () => void server.kill("SIGSTOP"),
    thaw: () => void server.kill("SIGCONT"),
    async stop() {
      await kill();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

/** Starts a real redis-server on a free loopback port. */
export function startRedis(options: RedisOptions = {}): Promise<TestRedis> {
  return retryIfPortTaken(() => startOnce(options));
}

/** Starts a real Redis Cluster of three primaries. */
export async function startRedisCluster({
  durable,
}: Pick<RedisOptions, "durable"> = {}): Promise<TestRedisCluster> {
  const slotRanges = [
    [0, 5460],
    [5461, 10922],
    [10923, 16383],
  ];
  const nodes: TestRedis[] = [];
  for (const [i, range] of slotRanges.entries()) {
    const { node, busPort } = await retryIfPortTaken(async () => {
      const busPort = await freePort();
      const args = ["--cluster-enabled", "yes", "--cluster-port", String(busPort)];
      return { node: await startOnce({ durable, args }), busPort };
    });
    await node.command("CLUSTER", "SET-CONFIG-EPOCH", i + 1);
    await node.command("CLUSTER", "ADDSLOTSRANGE", ...range);
    for (const other of nodes) await other.command("CLUSTER", "MEET", "127.0.0.1", node.port, busPort);
    nodes.push(node);
  }
  for (const node of nodes) {
    while (!String(await node.command("CLUSTER", "INFO")).includes("cluster_state:ok")) await sleep(50);
  }
  return {
    url: nodes[0]!.url,
    nodes,
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
    },
  };
}
