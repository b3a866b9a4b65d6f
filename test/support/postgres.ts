import { type ChildProcess, execFile, execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "pg";
import { freePort, launchServer, retryIfPortTaken, stopServer } from "./launch-server.ts";
import { findOrInstallPgBouncer, findOrInstallPostgres } from "./postgres-binary.ts";

export const POSTGRES_PASSWORD = "hunter2-of-postgres";
const NOBODY = 65_534;
/** Neither PostgreSQL nor PgBouncer runs as root. */
const USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

export interface PostgresOptions {
  /** With `fsync`, as in production. On by default. Data survives `kill` either way. */
  durable?: boolean;
  /** `stop` leaves the data in this folder, and a later start takes it from there. */
  keepIn?: string;
}

export interface TestPostgres {
  /** Of its first database, which is empty. */
  url: string;
  port: number;
  /** Where it keeps its files. */
  dir: string;
  /** Answers the URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Ends all its processes at once, as in a crash. The files stay. */
  kill(): Promise<void>;
  /** Kills it if it runs, and starts it again with the same port and files. */
  restart(): Promise<void>;
  freeze(): void;
  thaw(): void;
  /** Kills it and removes its files. */
  stop(): Promise<void>;
}

/** Runs statements on a connection of their own. */
export async function runSql<Row = Record<string, unknown>>(url: string, text: string): Promise<Row[]> {
  const client = new Client({ connectionString: url }).on("error", () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows as Row[];
}

const urlAt = (port: number, database: string): string =>
  `postgres://turnfold:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${database}`;

function serverFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "turnfold-postgres-"));
  if (USER) chownSync(folder, USER.uid, USER.gid);
  return folder;
}

/** Each connection has a process, in a group of its own. Answers all that it has stopped. */
function freezeAll(server: ChildProcess): string[] {
  server.kill("SIGSTOP");
  const children = execFileSync("pgrep", ["-P", String(server.pid)], { encoding: "utf8" })
    .trim()
    .split("\n");
  // One may end meanwhile, which `process.kill` would throw for.
  spawnSync("kill", ["-s", "STOP", ...children]);
  return [String(server.pid), ...children];
}

/** Starts a real PostgreSQL on a free loopback port. */
export async function startPostgres({ durable = true, keepIn }: PostgresOptions = {}): Promise<TestPostgres> {
  const programs = findOrInstallPostgres();
  const folder = serverFolder();
  const dir = join(folder, "data");
  const options = { ...USER, cwd: folder, env: { LC_ALL: "C" } };
  writeFileSync(join(folder, "password"), POSTGRES_PASSWORD);
  // The server's user may have no way into that folder, so the data is moved out while it runs.
  const kept = keepIn && join(keepIn, "postgres");
  if (kept && existsSync(kept)) renameSync(kept, dir);
  else
    await promisify(execFile)(
      join(programs, "initdb"),
      ["--username=turnfold", "--pwfile=password", "--auth=password", "--encoding=UTF8", "--no-sync", dir],
      options,
    );
  const settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", `fsync=${durable}`];
  const launch = (port: number) =>
    launchServer(
      join(programs, "postgres"),
      ["-D", dir, "-p", String(port), ...settings.flatMap((setting) => ["-c", setting])],
      /ready to accept connections/,
      options,
    );
  let port = 0;
  let server = await retryIfPortTaken(async () => launch((port = await freePort())));
  const url = urlAt(port, "postgres");
  const frozen: string[] = [];

  function thaw() {
    if (frozen.length > 0) spawnSync("kill", ["-s", "CONT", ...frozen.splice(0)]);
  }

  function kill() {
    thaw();
    // Unlike SIGKILL, this frees the shared memory. It writes nothing either, so the next start must recover.
    return stopServer(server, "SIGQUIT");
  }

  return {
    url,
    port,
    dir,
    kill,
    async createDatabase() {
      const name = `test_${randomUUID().replaceAll("-", "")}`;
      await runSql(url, `CREATE DATABASE ${name}`);
      return urlAt(port, name);
    },
    async restart() {
      await kill();
      server = await retryIfPortTaken(() => launch(port));
    },
    freeze: () => void frozen.push(...freezeAll(server)),
    thaw,
    async stop() {
      await kill();
      if (kept) renameSync(dir, kept);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export interface TestPooler {
  /** The same database, through the pooler. */
  urlOf(direct: string): string;
  stop(): Promise<void>;
}

/** A real PgBouncer that lends a few connections by the transaction, and wipes their state after each. */
export async function startPgBouncer(postgres: TestPostgres): Promise<TestPooler> {
  const folder = serverFolder();
  writeFileSync(join(folder, "users"), `"turnfold" "${POSTGRES_PASSWORD}"\n`);
  let port = 0;
  const server = await retryIfPortTaken(async () => {
    port = await freePort();
    const lines = [
      "[databases]",
      `* = host=127.0.0.1 port=${postgres.port}`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_type = plain",
      "auth_file = users",
      "pool_mode = transaction",
      "default_pool_size = 4",
      "server_round_robin = 1",
      "server_reset_query_always = 1",
      "server_idle_timeout = 2",
      "server_login_retry = 1",
    ];
    writeFileSync(join(folder, "pgbouncer.ini"), lines.join("\n"));
    return launchServer(findOrInstallPgBouncer(), ["pgbouncer.ini"], /process up/, { ...USER, cwd: folder });
  });
  return {
    urlOf: (direct) => urlAt(port, new URL(direct).pathname.slice(1)),
    async stop() {
      await stopServer(server);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
