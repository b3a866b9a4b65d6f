import { listKeys, revokeKey } from "@turnfold/engine/keys";
import { describe, expect, test, vi } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, fill, PATIENTLY, refusal, serverForTest } from "./requests.ts";

const forbidden = (message: string) => refusal(403, "forbidden", expect.stringContaining(message));

describe.each(BEHAVIOR_STORES)("keys on %s", (store) => {
  test("are stored hashed, listed without the hash, and revoked by id", async () => {
    const server = await serverForTest({ store });
    const { key, ...info } = await server.createKey({ tenant: "acme" });
    expect(JSON.stringify(await server.store.keys.list())).not.toContain(key.slice(-64));
    expect(await listKeys(server.store.keys)).toEqual([info]);
    expect(await revokeKey(server.store.keys, info.id)).toEqual({ ...info, revokedAt: expect.any(Number) });
    await expect(revokeKey(server.store.keys, "nope")).rejects.toMatchObject({ code: "not_found" });
    await expect(revokeKey(server.store.keys, key)).rejects.toThrow("not the key itself");
    await expect(server.createKey({ tenant: "two words" })).rejects.toThrow(/^tenant: /);
  });

  test("until one exists, only this machine's own callers are served, as the default tenant", async () => {
    const server = await serverForTest({ store });
    const me = (headers: Record<string, string>) => call(server, "GET /v1/me", { headers });
    expect((await me({})).json).toEqual({ tenant: "default", admin: true, keysRequired: false, store });
    expect((await me({ origin: server.url, cookie: "turnfold_key=tfk_stale" })).status).toBe(200);
    expect((await me({ host: "localhost:1", authorization: "Bearer sk-provider" })).status).toBe(200);
    expect((await me({ host: "[::1]:1" })).status).toBe(200);

    for (const host of ["example.test", "127.0.0.1.example.test", "localhost.example.test"]) {
      expect(await me({ host })).toMatchObject(forbidden("Host"));
    }
    for (const origin of ["http://example.test", "null", "http://127.0.0.1:1"]) {
      expect(await me({ origin })).toMatchObject(forbidden("Origin"));
    }
    expect(await call(server, "GET /", { headers: { host: "example.test" } })).toMatchObject(
      forbidden("Host"),
    );
    expect(await me({ "x-turnfold-tenant": "acme" })).toMatchObject(forbidden("keys create"));
    expect((await me({ "x-turnfold-key": "tfk_from_another_server" })).status).toBe(401);
    await expect(server.another({ host: "0.0.0.0" })).rejects.toThrow(/0\.0\.0\.0.*turnfold keys create/);
  });

  test("the first key and a revocation reach every process, and the server never opens again", async () => {
    const server = await serverForTest({ store });
    const other = await server.another();
    const status = async (key?: string) => (await call(other, "GET /v1/me", { key })).status;
    expect(await status()).toBe(200);

    const { key, id } = await server.createKey({ tenant: "acme" });
    await expect.poll(status, PATIENTLY).toBe(401);
    expect(await status(key)).toBe(200);
    expect((await call(other, "GET /v1/me", { key, headers: { host: "example.test" } })).status).toBe(200);

    await revokeKey(server.store.keys, id);
    await expect.poll(() => status(key), PATIENTLY).toBe(401);
    expect((await call(await server.another(), "GET /v1/me")).status).toBe(401);
  });

  test("a key in use is not looked up for each request", async () => {
    const server = await serverForTest({ store });
    const { key } = await server.createKey({ tenant: "acme" });
    const lookups = vi.spyOn(server.store.keys, "get");
    const answers = await Promise.all(Array.from({ length: 50 }, () => call(server, "GET /v1/me", { key })));
    expect(new Set(answers.map((answer) => answer.status))).toEqual(new Set([200]));
    expect(lookups.mock.calls.length).toBeLessThan(25);
  });

  test("an admin key acts on the tenant that it names", async () => {
    const server = await serverForTest({ store });
    const { key } = await server.createKey({ admin: true });
    await fill(server, "s", await server.createKey({ tenant: "acme" }));
    expect((await call(server, "GET /v1/sessions/s", { key })).status).toBe(404);
    expect((await call(server, "GET /v1/sessions/s?tenant=acme", { key })).status).toBe(200);
    expect(
      (await call(server, "GET /v1/sessions/s", { key, headers: { "x-turnfold-tenant": "acme" } })).status,
    ).toBe(200);
    expect((await call(server, "GET /v1/sessions/s?tenant=a:b", { key })).json.error.message).toMatch(
      /^tenant: /,
    );
  });

  test("the cookie works on the server's own pages alone", async () => {
    const server = await serverForTest({ store });
    const { key } = await server.createKey({ tenant: "acme" });
    const login = (body: object, headers = {}) => call(server, "POST /v1/login", { body, headers });
    expect(await login({ key: "wrong" })).toMatchObject({
      status: 401,
      headers: expect.not.objectContaining({ "set-cookie": expect.anything() }),
    });
    expect(await login({ key }, { origin: "http://example.test" })).toMatchObject(forbidden("Origin"));
    const behindTls = await login(
      { key },
      { origin: "https://example.test", "sec-fetch-site": "same-origin" },
    );
    expect(behindTls.headers["set-cookie"]![0]).toContain("; Secure");

    const [cookie = "", ...attributes] = (await login({ key })).headers["set-cookie"]![0]!.split("; ");
    expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Strict"]));
    const put = (origin: string) => call(server, "PUT /v1/sessions/s", { headers: { cookie, origin } });
    expect(await put("http://127.0.0.1:1")).toMatchObject(forbidden("Origin"));
    expect((await put(server.url)).status).toBe(200);
    expect((await call(server, "POST /v1/logout")).headers["set-cookie"]![0]).toMatch(
      /^turnfold_key=; Max-Age=0/,
    );
  });
});
