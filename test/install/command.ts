/**
 * Installs the command in each way that docs/command.md gives, by running that page's lines, and runs it on
 * the system's Node. Exits with a failure if any step does not hold.
 */
import assert from "node:assert/strict";
import { mkdirSync, mkdtempDisposableSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { exampleSession } from "../../services/cli/src/demo/example-session.ts";
import { type CommandOptions, runCommand, startServe, startWorkerProcess } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";
import { documentedLines } from "./documented-lines.ts";
import { snapshotRepository } from "./snapshot-repository.ts";
import { run, runLines, userEnv } from "./user-shell.ts";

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
  const how = { command: [join(binFolder, "turnfold")], cwd, env: userEnv };
  await checkCompact(how);
  await checkEmbeddedServer(how);
  await checkFleet(how);
  console.log(
    `ok: the command runs when installed from ${source}, with Node ${run(cwd, "node", "-v").trim()}`,
  );
}

using scratch = mkdtempDisposableSync(join(tmpdir(), "turnfold-install-"));
const checkout = join(scratch.path, "checkout");
const globalPrefix = join(scratch.path, "global");
const project = join(scratch.path, "project");
const [build, installTarball, installGitUrl, ...unchecked] = documentedLines("docs/command.md", "Install");
assert.ok(build && installTarball && installGitUrl, "the page has lost a way to install");
assert.deepEqual(unchecked, [], "the page has a way to install that is not checked here");
snapshotRepository(checkout);

mkdirSync(project);
writeFileSync(join(project, "package.json"), "{}");
runLines(project, installGitUrl.replace("/path/to/checkout", checkout));

// npx fails if the global prefix has no `lib`.
mkdirSync(join(globalPrefix, "lib"), { recursive: true });
runLines(checkout, installTarball, { npm_config_prefix: globalPrefix });

// Packing has built the checkout, so undo that before trying the lines that build it.
run(checkout, "git", "clean", "-dxff", "--quiet");
assert.match(runLines(checkout, build), /^Usage: turnfold/m);
console.log("ok: the command builds and runs in a checkout");

// Neither copy may lean on the files that it was built from.
rmSync(checkout, { recursive: true });
await checkInstalled("a tarball", globalPrefix, join(globalPrefix, "bin"));
await checkInstalled("a git URL", project, join(project, "node_modules/.bin"));
