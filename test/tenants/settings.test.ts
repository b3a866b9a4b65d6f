import { createEngine } from "@turnfold/engine";
import { describe, expect, test } from "vitest";
import { call, fill, refusal, serverForTest, user } from "../api/requests.ts";
import { ADMIN_STORES, useStores } from "../support/stores.ts";
import { clientOf, OWN_KEY, SECRET, startWorld } from "./world.ts";

const NEW_SECRET = "b".repeat(32);
const hello = { model: "agent", messages: [user("Hi")] };

describe.each(ADMIN_STORES)("stored tenants on %s", (store) => {
  const stores = useStores(store, "suite");

  test("keep their secrets out of answers, logs and the store, and through a round trip", async () => {
    const { server, admin, own, shared, section } = await startWorld({ store });
    const answered = await admin.putTenant("acme", section);
    const shown = await admin.getTenant("acme");
    expect(shown).toMatchObject({ summarizer: { apiKey: "(hidden)", headers: { "x-team": "(hidden)" } } });
    await admin.putTenant("acme", { ...shown, compaction: { drafts: false } });

    const { key } = await admin.createKey({ tenant: "acme" });
    await fill(server, "s", { key });
    await clientOf(server, key).compact("s");
    expect((await call(server, "POST /v1/chat/completions", { key, body: hello })).status).toBe(200);
    expect(own.summaryRequests[0]!.headers["x-team"]).toBe("secret-header");
    expect([own.rejections, shared.requests]).toEqual([[], []]);
    const visible = [
      answered,
      shown,
      await admin.listTenants(),
      server.logs,
      await server.store.tenants.list(),
    ];
    expect(JSON.stringify(visible)).not.toMatch(new RegExp(`${OWN_KEY}|secret-header|${key}`));

    const moves = [{ baseUrl: shared.url }, { baseUrl: undefined }, { provider: "anthropic" }];
    for (const move of moves) {
      const summarizer = { ...(shown.summarizer as object), ...move };
      await expect(admin.putTenant("acme", { summarizer })).rejects.toThrow(
        "summarizer.apiKey: baseUrl or provider has changed",
      );
    }
    await expect(admin.putTenant("other", shown)).rejects.toThrow("no stored value");
  });

  test("are refused, and never get the server's models, where their record cannot be decrypted", async () => {
    const { server, admin, adminKey, shared, section, env } = await startWorld({ store, runJobs: false });
    await admin.putTenant("acme", section);
    const { key } = await admin.createKey({ tenant: "acme" });
    await fill(server, "s", { key });
    await server.engine.sessions("acme").configure("s", { contextWindow: 4000 });

    const blind = await server.another({ env: { ...env, TURNFOLD_SECRET: NEW_SECRET }, runJobs: true });
    await expect
      .poll(() => blind.logs.join(), { timeout: 20_000 })
      .toMatch(/"session":"s".*cannot be decrypted/);
    expect(await call(blind, "POST /v1/chat/completions", { key, body: hello })).toMatchObject(
      refusal(500, "internal", expect.stringContaining("TURNFOLD_SECRET")),
    );
    expect((await call(blind, "GET /metrics", { key: adminKey })).status).toBe(200);
    expect((await clientOf(blind, adminKey).listTenants()).tenants[0]).toMatchObject({
      name: "acme",
      state: "unusable",
    });
    // A record is bound to its tenant.
    await server.store.tenants.put("thief", (await server.store.tenants.get("acme"))!);
    await expect(server.engine.tenant("thief")).rejects.toThrow("cannot be decrypted");
    expect(shared.requests).toEqual([]);
  });

  test("move to a new secret by a round trip", async () => {
    const opened = await stores.open();
    const engineWith = (TURNFOLD_SECRET: string) => createEngine({ store: opened, env: { TURNFOLD_SECRET } });
    await engineWith(SECRET).tenants.put("acme", {
      upstream: { baseUrl: "https://own.invalid", apiKey: OWN_KEY },
    });
    const { tenants } = engineWith(`${NEW_SECRET},${SECRET}`);
    expect((await tenants.list()).tenants[0]).toMatchObject({ state: "active", usesOldSecret: true });
    await tenants.put("acme", await tenants.get("acme"));
    expect((await tenants.list()).tenants[0]!.usesOldSecret).toBe(false);
    expect((await engineWith(NEW_SECRET).tenant("acme")).upstreams.openai!.apiKey).toBe(OWN_KEY);
    expect(() => engineWith("short")).toThrow("32 characters");
  });

  test("take the place of the config file's section, whole", async () => {
    const upstream = { baseUrl: "https://own.invalid", apiKey: OWN_KEY };
    const config = { tenants: { acme: { upstream, limits: { nesting: 7 } } } };
    const engine = createEngine({ store: await stores.open(), config, env: { TURNFOLD_SECRET: SECRET } });
    const { limits, ...rest } = await engine.tenants.get("acme");
    expect([limits, rest]).toEqual([{ nesting: 7 }, { upstream: { ...upstream, apiKey: "(hidden)" } }]);
    await engine.tenants.put("acme", rest);
    expect(await engine.tenant("acme")).toMatchObject({
      limits: { nesting: 100 },
      upstreams: { openai: upstream },
    });
    expect((await engine.tenants.list()).tenants.map(({ source }) => source)).toEqual(["store", "server"]);
    await expect(engine.tenants.get("constructor")).rejects.toMatchObject({ code: "not_found" });
  });

  test("give new sessions a default time to live, and leave older ones alone", async () => {
    let time = Date.now();
    const config = { ttlSeconds: 100, tenants: { lasting: { ttlSeconds: null } } };
    const engine = createEngine({ store: await stores.open(), config, now: () => time });
    const [acme, lasting] = [engine.sessions("acme"), engine.sessions("lasting")];
    const history = { format: "openai-chat" as const, messages: [user("Hi")] };
    await Promise.all([acme.append("older", history), lasting.append("s", history)]);
    await engine.tenants.put("acme", { ttlSeconds: 10 });
    await acme.append("appended", history);
    await acme.sync("synced", history);
    await acme.import("imported", [JSON.stringify(history.messages)]);
    await acme.configure("kept", { ttlSeconds: null });
    await acme.sync("longer", { ...history, ttlSeconds: 1000 });
    expect((await acme.context("imported")).messages).toHaveLength(1);

    const idsAfter = async (seconds: number) => {
      time += seconds * 1000;
      await engine.sweep();
      return (await engine.store.log.list("acme", 10)).map(({ id }) => id).sort();
    };
    expect(await idsAfter(11)).toEqual(["kept", "longer", "older"]);
    expect(await idsAfter(100)).toEqual(["kept", "longer"]);
    expect((await lasting.list()).sessions).toHaveLength(1);
  });
});

test.each([
  [undefined, "body: is needed"],
  [[], "expected record"],
  [
    { compaction: { keepRecentToken: 1 } },
    'compaction.keepRecentToken: unknown key, the nearest is "keepRecentTokens"',
  ],
  [{ tenants: {} }, "tenants: unknown key"],
  [{ ttlSeconds: 0 }, "ttlSeconds"],
  [{ upstream: { apiKey: OWN_KEY } }, "TURNFOLD_SECRET must be set"],
  [{ upstream: { anthropic: { apiKeyEnv: "DATABASE" } } }, "must begin with TURNFOLD_TENANT_KEY_"],
  [{ upstream: { apiKeyEnv: "TURNFOLD_TENANT_KEY_A" } }, "TURNFOLD_TENANT_KEY_A is not set"],
  [{ upstream: { baseUrl: "https://me:pass@own.invalid" } }, "no user or password"],
  [{ summarizer: { model: "m", provider: "azure" } }, "baseUrl"],
])("the tenant %j is refused, and nothing is stored", async (body, cause) => {
  const server = await serverForTest({ env: { DATABASE: "private" } });
  expect(await call(server, "PUT /v1/tenants/acme", { body })).toMatchObject(
    refusal(400, "invalid_request", expect.stringContaining(cause)),
  );
  expect(await server.store.tenants.list()).toEqual([]);
});

test("keys are made, listed and revoked over HTTP, an admin's first", async () => {
  const server = await serverForTest();
  await expect(clientOf(server).createKey({ tenant: "acme" })).rejects.toThrow("make an admin's first");
  const admin = clientOf(server, (await clientOf(server).createKey({ admin: true })).key);
  const { key, ...info } = await admin.createKey({ tenant: "acme" });
  expect((await admin.listKeys()).keys).toContainEqual(info);
  expect((await call(server, "GET /v1/me", { key })).json.tenant).toBe("acme");
  expect(await admin.revokeKey(info.id)).toEqual({ ...info, revokedAt: expect.any(Number) });
  await expect
    .poll(async () => (await call(server, "GET /v1/me", { key })).status, { timeout: 20_000 })
    .toBe(401);
});
