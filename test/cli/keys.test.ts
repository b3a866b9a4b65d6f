import { describe, expect, it, onTestFinished } from "vitest";
import { runCommand, startServe } from "../support/processes.ts";
import { startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { expectRefusal } from "./expect-refusal.ts";

async function redisOptions(): Promise<string[]> {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return ["--redis", redis.url];
}

describe("keys", () => {
  it.for([
    ["the default data folder", async () => []],
    ["Redis", redisOptions],
  ] as const)("are created, listed and revoked beside a server running on %s", async ([, storeOptions]) => {
    const store = await storeOptions();
    const cwd = scratchFolder();
    const keys = (...args: string[]) => runCommand(["keys", ...args, ...store], { cwd });
    await using server = await startServe(store, { cwd });
    const statusWith = async (key: string, path = "/v1/sessions") =>
      (await fetch(server.url + path, { headers: { "x-turnfold-key": key.trim() } })).status;

    const { stdout: key } = await keys("create", "--tenant", "billing");
    const { stdout: adminKey } = await keys("create", "--admin");
    expect(key).toMatch(/^\S+\n$/);
    await expect.poll(() => statusWith(key, "/metrics"), { timeout: 10_000 }).toBe(403);
    expect(await statusWith(key)).toBe(200);
    expect(await statusWith(adminKey, "/metrics")).toBe(200);

    const { stdout: listed } = await keys("list");
    expect(listed).toMatch(/^\w+ +active .* tenant billing\n\w+ +active .* admin\n$/);
    expect(listed).not.toContain(key.trim().slice(-20));

    expect(await keys("revoke", listed.split(" ")[0] ?? "")).toMatchObject({ code: 0 });
    await expect.poll(() => statusWith(key), { timeout: 10_000 }).toBe(401);
    expect((await keys("list")).stdout).toMatch(/^\w+ +revoked /);
    expectRefusal(await keys("revoke", "unknown"), /No key has the id "unknown"/);
  });
});
