import { createEngine, type Store } from "@turnfold/engine";
import { createKey } from "@turnfold/engine/keys";
import { describe, expect, test, vi } from "vitest";
import { call, fill, PATIENTLY, serverForTest, user } from "../api/requests.ts";
import { startScriptedUpstream } from "../api/scripted-upstream.ts";
import { ADMIN_STORES, useStores } from "../support/stores.ts";
import { clientOf, startWorld } from "./world.ts";

const history = { format: "openai-chat" as const, messages: [user("Hi")] };
const groupsIn = async ({ counters }: Store) =>
  (await Array.fromAsync(counters.groups())).map(({ name }) => name);

describe.each(ADMIN_STORES)("erasing a tenant on %s", (store) => {
  const stores = useStores(store, "suite");

  test("leaves nothing, though a summary, a proxied call and an upload end after it", async () => {
    const { server, admin, adminKey, own, section } = await startWorld({ store });
    const answer = JSON.stringify({ choices: [], usage: { prompt_tokens: 10, completion_tokens: 1 } });
    const upstream = await startScriptedUpstream((response, index) => {
      if (index === 0) response.end(answer);
    });
    await admin.putTenant("acme", { ...section, upstream: { baseUrl: upstream.url } });
    const { key } = await admin.createKey({ tenant: "acme" });
    const other = await server.another();
    const proxy = () =>
      call(other, "POST /v1/chat/completions", { key, body: { model: "m", ...history, format: undefined } });
    await proxy();
    for (const id of ["done", "running"]) await fill(other, id, { key });
    await clientOf(other, key).compact("done");

    const release = own.holdSummaries();
    const summaries = own.summaryRequests.length;
    const compacting = clientOf(other, key).compact("running").catch(String);
    const proxied = proxy();
    const upload = Promise.withResolvers<string>();
    const importing = other.engine
      .sessions("acme")
      .import(
        "late",
        (async function* () {
          yield await upload.promise;
        })(),
      )
      .catch(String);
    await expect
      .poll(() => own.summaryRequests.length > summaries && upstream.received.length, PATIENTLY)
      .toBe(2);

    await admin.deleteTenant("acme");
    release();
    upstream.received[1]!.response.end(answer);
    upload.resolve(JSON.stringify(history.messages));
    expect(await importing).toContain("has been erased");
    await Promise.all([compacting, proxied]);
    expect((await call(other, "GET /v1/me", { key })).status).toBe(401);
    expect((await call(other, "GET /v1/me?tenant=acme", { key: adminKey })).status).toBe(403);
    await expect(admin.createKey({ tenant: "acme" })).rejects.toThrow("has been erased");
    await other.close();
    await server.engine.flushUsage();

    expect(await groupsIn(server.store)).toEqual([]);
    expect([await server.store.log.list("acme", 10), await server.store.log.tenants()]).toEqual([[], []]);
    expect((await admin.listKeys()).keys.map(({ tenant }) => tenant)).toEqual([null]);
    expect((await admin.listTenants()).tenants.map(({ name }) => name)).toEqual(["default"]);
    expect(JSON.parse((await server.store.tenants.get("acme"))!)).toEqual({ state: "erased", erasures: 1 });
    await expect(admin.getTenant("acme")).rejects.toMatchObject({ code: "not_found" });
  });

  test("is finished by a repeat, spares others, and keeps old work out of the name's next life", async () => {
    const opened = await stores.open();
    const engine = createEngine({ store: opened });
    const usage = { prompt_tokens: 10 };
    for (let index = 0; index < 45; index++) await engine.sessions("acme").append(`s${index}`, history);
    for (const name of ["acme", "not-acme"]) await engine.sessions(name).append("s", { ...history, usage });
    await engine.flushUsage();
    const { counters: oldCounters } = await engine.tenant("acme");

    const list = opened.log.list.bind(opened.log);
    vi.spyOn(opened.log, "list").mockImplementationOnce(list).mockRejectedValueOnce(new Error("away"));
    await expect(engine.tenants.erase("acme")).rejects.toThrow("away");
    expect(await list("acme", 100)).toHaveLength(26);
    expect((await engine.tenants.list()).tenants[0]).toMatchObject({ name: "acme", state: "erasing" });
    await expect(engine.tenants.put("acme", {})).rejects.toMatchObject({ code: "busy" });

    await engine.tenants.erase("acme");
    await engine.tenants.put("acme", {});
    await expect(oldCounters.add("usage:acme", { folds: 1 })).rejects.toThrow("has been erased");
    expect((await engine.sessions("acme").list()).sessions).toEqual([]);
    expect((await engine.sessions("acme").usage()).days).toEqual([]);
    expect((await engine.sessions("not-acme").usage()).days).toHaveLength(1);
    expect(await list("not-acme", 100)).toHaveLength(1);
    await engine.sessions("acme").append("s", history);
  });

  test("does not open the server when its key was the last", async () => {
    const server = await serverForTest({ store });
    await createKey(server.store.keys, { tenant: "acme" });
    await server.engine.tenants.erase("acme");
    expect((await call(await server.another(), "GET /v1/sessions")).status).toBe(401);
    await expect(server.engine.tenants.erase("default")).rejects.toThrow("cannot be erased");
    await expect(server.engine.tenants.erase("nobody")).rejects.toMatchObject({ code: "not_found" });
  });
});
