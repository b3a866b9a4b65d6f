/**
 * Installs the command outside the checkout, from a packed tarball and from a git URL, and runs it on the
 * system's Node. Exits with a failure if any step does not hold.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { exampleSession } from "../../services/cli/src/demo/example-session.ts";
import { type CommandOptions, runCommand, startServe, startWorkerProcess } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";

const root = resolve(import.meta.dirname, "../..");

// A user's shell has neither the project's Node on its PATH nor the variables of a running package script.
const folders = (process.env.PATH ?? "").split(delimiter);
process.env.PATH = folders.filter((folder) => !folder.includes("node_modules")).join(delimiter);
for (const name of Object.keys(process.env)) {
  if (/^(npm_(lifecycle|package|execpath|node_execpath|config_user_agent)|NODE_PATH$)/.test(name)) {
    delete process.env[name];
  }
}

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

/** A repository of the work tree as it is now, so that the check covers changes not yet committed. */
function snapshotRepository(folder: string): void {
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(folder, file));
  }
  run(folder, "git", "init", "--quiet");
  run(folder, "git", "add", "--all");
  const identity = ["-c", "user.name=install check", "-c", "user.email=check@localhost"];
  run(folder, "git", ...identity, "commit", "--quiet", "--no-gpg-sign", "--message", "Snapshot");
}

async function fetchText(url: string | URL, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  const text = await response.text();
  assert.equal(response.status, 200, `${url.toString()}: ${text}`);
  return text;
}

async function checkPageWithScript(url: string, headers: Record<string, string> = {}): Promise<void> {
  const page = await fetchText(url, { headers });
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  assert.ok(script, `${url} names no script`);
  assert.doesNotMatch(await fetchText(new URL(script, url), { headers }), /^\s*<!doctype/i);
}

async function checkCompactsOverHttp(url: string, headers: Record<string, string> = {}): Promise<void> {
  const body = JSON.stringify({ format: "openai-chat", messages: exampleSession(), contextWindow: 16_000 });
  const request = { method: "POST", body, headers: { ...headers, "content-type": "application/json" } };
  const { compacted, degraded } = JSON.parse(await fetchText(`${url}/v1/sessions/a/context`, request));
  assert.deepEqual({ compacted, degraded }, { compacted: true, degraded: false });
}

async function checkCompact(how: CommandOptions & { cwd: string }): Promise<void> {
  writeFileSync(join(how.cwd, "chat.json"), JSON.stringify(exampleSession()));
  const { code, stdout, stderr } = await runCommand(["compact", "chat.json", "--json"], how);
  assert.equal(code, 0, stderr);
  const result = JSON.parse(stdout);
  assert.ok(result.estimatedTokensAfter < result.tokensBefore);
  assert.equal((await runCommand(["compact", "missing.json"], how)).code, 1);
}

async function checkEmbeddedServer(how: CommandOptions): Promise<void> {
  const server = await startServe([], how);
  await checkPageWithScript(`${server.url}/`);
  await checkCompactsOverHttp(server.url);
  assert.equal((await server.stop()).code, 0, "SIGTERM must reach the server and drain it");

  // A server that outlived its launcher would hold the output open, and `kill` would wait for ever.
  const killed = await startServe([], how);
  await Promise.race([killed.kill(), sleep(30_000, undefined, { ref: false })]);
  await assert.rejects(fetch(`${killed.url}/healthz`));
}

async function checkFleet(how: CommandOptions): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const redis = stack.adopt(await startRedis(), (started) => started.stop());
  const store = ["--redis", redis.url];
  const { stdout: key } = await runCommand(["keys", "create", "--admin", ...store], how);
  const headers = { authorization: `Bearer ${key.trim()}` };
  const server = await startServe(store, how);
  const worker = await startWorkerProcess(store, how);
  await checkCompactsOverHttp(server.url, headers);
  await checkPageWithScript(`${server.url}/admin/queues/`, headers);
  const board = JSON.parse(await fetchText(`${server.url}/admin/queues/api/queues`, { headers }));
  assert.ok(board.queues.length > 0);
  for (const running of [worker, server]) assert.equal((await running.stop()).code, 0, running.output());
}

async function checkInstalled(source: string, cwd: string, binFolder: string): Promise<void> {
  const how = { command: [join(binFolder, "turnfold")], cwd };
  await checkCompact(how);
  await checkEmbeddedServer(how);
  await checkFleet(how);
  console.log(
    `ok: the command runs when installed from ${source}, with Node ${run(cwd, "node", "-v").trim()}`,
  );
}

using scratch = mkdtempDisposableSync(join(tmpdir(), "turnfold-install-"));
const [repository = "", fromTarball = "", fromGit = ""] = ["repository", "from-tarball", "from-git"].map(
  (name) => join(scratch.path, name),
);
snapshotRepository(repository);
const quietly = ["--no-audit", "--no-fund"];

mkdirSync(fromGit);
writeFileSync(join(fromGit, "package.json"), "{}");
run(fromGit, "npm", "install", ...quietly, `git+${pathToFileURL(repository).href}`);

run(repository, "npm", "pack", "--pack-destination", scratch.path);
const tarball = readdirSync(scratch.path).find((name) => name.endsWith(".tgz")) ?? "";
run(scratch.path, "npm", "install", ...quietly, "--global", "--prefix", fromTarball, `./${tarball}`);

// Neither copy may lean on the files that it was built from.
rmSync(repository, { recursive: true });
await checkInstalled("a tarball", fromTarball, join(fromTarball, "bin"));
await checkInstalled("a git URL", fromGit, join(fromGit, "node_modules/.bin"));
