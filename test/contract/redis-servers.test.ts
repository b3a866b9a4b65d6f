import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { inspect } from "node:util";
import type { TurnfoldError } from "@turnfold/protocol";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { isFullRun } from "../support/full-run.ts";
import { freePort } from "../support/redis.ts";
import { consumeByHand } from "./queue-contract.ts";
import { deploy, openStore, redisWith } from "./redis-setup.ts";
import { eventually, job, session, UNAVAILABLE, write } from "./samples.ts";

/** Goes through each of the store's connections: the shared one, the subscriber's and a worker's. */
async function expectToWork(url: string) {
  const { log, queue } = await openStore(url);
  let isWoken = false;
  await log.watch(session(), () => (isWoken = true));
  expect(await log.append(session(), write(0, ["a"]))).toBe(true);
  const { ids } = await consumeByHand(queue);
  await queue.enqueue(job("1"), 0);
  await eventually(() => ({ isWoken, ids: ids() })).toEqual({ isWoken: true, ids: ["1"] });
}

const failureOf = (url: string) =>
  openStore(url).then(
    () => expect.unreachable("the store opened"),
    (error: TurnfoldError) => error,
  );

describe("a server's settings", () => {
  it("refuses an eviction policy at start, and reports one that is set later", async () => {
    const redis = await redisWith();
    const store = await openStore(redis.url);
    expect(await store.check()).toEqual({ warnings: [] });
    await redis.command("CONFIG", "SET", "maxmemory-policy", "allkeys-lru");
    await expect(openStore(redis.url)).rejects.toThrow(/maxmemory-policy allkeys-lru.*noeviction/);
    expect((await store.check()).warnings).toEqual([expect.stringContaining("allkeys-lru")]);
  });

  it.each([
    [["--appendonly", "no"], "appendonly off"],
    [["--appendfsync", "everysec"], "appendfsync everysec"],
    [["--rename-command", "CONFIG", ""], "could not be checked"],
  ])("warns of %j", async (args, warning) => {
    const store = await openStore((await redisWith({ args })).url);
    expect((await store.check()).warnings).toEqual([expect.stringContaining(warning)]);
  });

  it("refuses a write whole when memory is full, and still reads and deletes", async () => {
    const redis = await redisWith();
    const { log } = await openStore(redis.url);
    await log.append(session(), write(0, ["a"]));
    await redis.command("CONFIG", "SET", "maxmemory", 1);
    await expect(log.append(session(), write(1, ["b"]))).rejects.toThrow(/OOM/);
    expect((await log.read(session(), 0, 10))?.events).toEqual(["a"]);
    expect(await log.delete(session())).toBe(true);
  });

  it("refuses a layout from a later release", async () => {
    const redis = await redisWith();
    await redis.command("SET", "turnfold:format", 3);
    await expect(openStore(redis.url)).rejects.toThrow(/layout version 3.*Upgrade/);
  });
});

describe.each(isFullRun ? (["one server", "a cluster"] as const) : (["one server"] as const))(
  "%s, for a user with -@dangerous",
  (kind) => {
    it("works, counts its workers and says what it cannot check", async () => {
      const { url: adminUrl, nodes } = await deploy(kind);
      const rules = ["on", ">secret", "~*", "&*", "+@all", "-@dangerous"];
      for (const node of nodes) await node.command("ACL", "SETUSER", "app", ...rules);
      const url = adminUrl.replace("//", "//app:secret@");
      const warn = vi.spyOn(console, "warn");
      onTestFinished(() => warn.mockRestore());

      const store = await openStore(url);
      expect((await store.check({ withAddresses: true })).warnings).toEqual(
        nodes.map(() => expect.stringContaining("forbids INFO")),
      );
      const workers = async () => (await store.queue.stats()).workers;
      expect(await workers()).toBe(0);
      const consumer = await store.queue.consume(async () => {}, {
        concurrency: 1,
        tenantConcurrency: () => 1,
      });
      await eventually(workers).toBe(1);
      await consumer.close(0);
      expect(await workers()).toBe(0);
      await expectToWork(url);
      expect(warn).not.toHaveBeenCalled();
    });
  },
);

describe("URLs", () => {
  it("names the host that it cannot reach, and not the password", async () => {
    const port = await freePort();
    const error = await failureOf(`redis://:hunter2@127.0.0.1:${port}`);
    expect(error).toMatchObject({
      ...UNAVAILABLE,
      operatorMessage: expect.stringMatching(`127.0.0.1:${port}.*ECONNREFUSED`),
    });
    expect(inspect(error)).not.toContain("hunter2");
  });

  it.each([
    "hunter2",
    "http://:hunter2@127.0.0.1",
    "redis://:hunter2@",
    "redis://:hunter2%@127.0.0.1",
    "redis://127.0.0.1?password=hunter2",
  ])("refuses %s without quoting it", async (url) => {
    const error = await failureOf(url);
    expect(error).toMatchObject({ code: "invalid_request" });
    expect(inspect(error)).not.toContain("hunter2");
  });

  it("signs in with a password, and says when it is wrong or missing", async () => {
    const { port, url } = await redisWith({ args: ["--requirepass", "p@ss/word"] });
    await expectToWork(`redis://:p%40ss%2Fword@127.0.0.1:${port}`);
    const error = await failureOf(`redis://:hunter2@127.0.0.1:${port}`);
    expect(error.operatorMessage).toContain("WRONGPASS");
    expect(inspect(error)).not.toContain("hunter2");
    expect((await failureOf(url)).operatorMessage).toContain("NOAUTH");
  });

  it("uses the database that it names, and no other if that is missing", async () => {
    const redis = await redisWith();
    await expectToWork(`${redis.url}/3`);
    expect((await failureOf(`${redis.url}/99`)).operatorMessage).toContain("DB index");
    expect(await redis.command("DBSIZE")).toBe(0);
  });

  it("speaks TLS, to a server whose certificate it trusts only", async () => {
    const dir = mkdtempSync(join(tmpdir(), "turnfold-tls-"));
    const trusted = getCACertificates();
    onTestFinished(() => {
      setDefaultCACertificates(trusted);
      rmSync(dir, { recursive: true });
    });
    const request =
      "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=redis -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", request.split(" "), { cwd: dir, stdio: "ignore" });
    const files = ["--tls-cert-file", join(dir, "cert"), "--tls-key-file", join(dir, "key")];
    const { port } = await redisWith({
      args: (tlsPort) => ["--port", "0", "--tls-port", String(tlsPort), "--tls-auth-clients", "no", ...files],
    });
    expect((await failureOf(`rediss://127.0.0.1:${port}`)).operatorMessage).toMatch(/self.signed/);
    setDefaultCACertificates([readFileSync(join(dir, "cert"), "utf8")]);
    await expectToWork(`rediss://127.0.0.1:${port}`);
  });
});
