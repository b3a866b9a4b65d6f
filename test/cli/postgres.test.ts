import { createKey } from "@turnfold/engine/keys";
import { expect, it } from "vitest";
import { openStorage, usePostgres } from "../contract/postgres-setup.ts";
import { openStore, redisWith } from "../contract/redis-setup.ts";
import { session, write } from "../contract/samples.ts";
import { POSTGRES_PASSWORD } from "../support/postgres.ts";
import { runCommand, startServe } from "../support/processes.ts";

const postgres = usePostgres();

it("makes keys with PostgreSQL alone, and serves them and the queue's board with Redis beside it", async () => {
  const env = { TURNFOLD_POSTGRES_URL: await postgres().createDatabase() };
  const [{ stdout: key }, alone] = await Promise.all([
    runCommand(["keys", "create", "--admin"], { env }),
    runCommand(["serve", "--port", "0"], { env }),
  ]);
  expect(alone).toMatchObject({ code: 1, stderr: expect.stringContaining("needs Redis") });

  await using server = await startServe(["--redis", (await redisWith({ durable: false })).url], { env });
  const get = (path: string) =>
    fetch(server.url + path, { headers: { authorization: `Bearer ${key.trim()}` } });
  expect(await (await get("/readyz")).json()).toEqual({ status: "ok", warnings: [] });
  expect((await fetch(`${server.url}/admin/queues/api/queues`)).status).toBe(401);
  expect(await (await get("/admin/queues/api/queues")).json()).toMatchObject({ queues: [{ name: "jobs" }] });
  expect((await server.stop()).code).toBe(0);
});

it("does not lose sight of the sessions and keys that a Redis holds", async () => {
  const [url, redis] = await Promise.all([postgres().createDatabase(), redisWith()]);
  const [earlier, storage] = await Promise.all([openStore(redis.url), openStorage(url)]);
  const args = ["--postgres", url, "--redis", redis.url];
  await earlier.log.append(session(), write(0, ["a"]));
  await createKey(earlier.keys, { admin: true });
  expect(await runCommand(["keys", "create", "--admin", ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Redis holds sessions and keys, .*turnfold migrate/),
  });

  await createKey(storage.keys, { admin: true });
  expect(await runCommand(["serve", "--port", "0", ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Redis holds sessions, and PostgreSQL holds none"),
  });

  await storage.log.append(session(), write(0, ["a"]));
  expect(await runCommand(["keys", "list", ...args])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("no delete reaches them"),
  });
});

it("names the server and the cause of a refused login, and not the password", async () => {
  const { code, stderr } = await runCommand([
    "keys",
    "list",
    "--postgres",
    postgres().url.replace("@", "-wrong@"),
  ]);
  expect(code).toBe(1);
  expect(stderr).toContain(`127.0.0.1:${postgres().port} is unavailable: password authentication failed`);
  expect(stderr).not.toContain(POSTGRES_PASSWORD);
});
