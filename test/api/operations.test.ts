import { describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../support/scratch-folder.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, chat, fill, PATIENTLY, refusal, serverForTest, serverWithModel, user } from "./requests.ts";

describe.each(BEHAVIOR_STORES)("operations on %s", (store) => {
  test("a process that ran no compaction still reports the fleet's, and the queue", async () => {
    const server = await serverForTest({ store });
    await fill(server, "s");
    await call(server, "POST /v1/sessions/s/compact");
    const bystander = await server.another({ runJobs: false });
    const scrape = async () => (await call(bystander, "GET /metrics")).text;
    await expect.poll(scrape, PATIENTLY).toContain('turnfold_tenant_compactions_total{tenant="default"} 1\n');
    expect(await scrape()).toMatch(/^turnfold_queue_jobs\{state="waiting"\} 0$/m);

    const own = (await call(server, "GET /metrics")).text;
    expect(own).toContain('turnfold_compactions_total{reason="manual",outcome="committed"} 1\n');
    expect(own).toContain('_seconds_count{method="POST",route="/v1/sessions/:id/compact",status="200"} 1\n');
    expect(server.logs.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({
        msg: "compaction ended",
        tenant: "default",
        session: "s",
        compactionId: expect.any(String),
      }),
    );
  });

  test("logs, metrics and jobs hold no conversation text and no secret", async () => {
    const { server, model } = await serverWithModel({ store });
    const jobs = vi.spyOn(server.store.queue, "enqueue");
    const { key } = await server.createKey({ admin: true });
    const send = (route: string, body?: unknown) => call(server, route, { key, body });

    await fill(server, "s", { key }, "swordfish");
    model.failNext(
      { status: 500, message: "Could not process 'swordfish' with sk-summarizer-key" },
      "summary",
    );
    expect((await send("POST /v1/sessions/s/compact", { customInstructions: "swordfish" })).status).toBe(200);
    await send("GET /v1/sessions/s/recall?q=swordfish");
    await send("GET /swordfish");
    await send("POST /v1/sessions/s/messages", '{"swordfish');
    await send("POST /v1/login", { key });
    await send("POST /v1/sessions/p/chat/completions", { model: "agent", messages: [user("swordfish")] });
    vi.spyOn(server.store.log, "list").mockRejectedValueOnce(new TypeError("swordfish\n    at swordfish"));
    expect(await send("GET /v1/sessions")).toMatchObject(
      refusal(500, "internal", expect.not.stringContaining("swordfish")),
    );

    const kept = [server.logs.join(""), (await send("GET /metrics")).text, JSON.stringify(jobs.mock.calls)];
    expect(kept[0]).toMatch(/attempt failed.*TypeError/s);
    expect(kept[2]).toContain('"summary"');
    for (const text of kept) expect(text).not.toMatch(/swordfish|zebra|tfk_|sk-summarizer/);
  });

  test("a caller that leaves stops the waiting and not the work", async () => {
    const { server, model } = await serverWithModel({ store });
    await fill(server, "s");
    const sessions = server.engine.sessions("default");
    const compact = vi.spyOn(sessions, "compact");
    const release = model.holdSummaries();
    const caller = new AbortController();
    const waiting = call(server, "POST /v1/sessions/s/compact", { signal: caller.signal }).catch(() => {});
    await expect.poll(() => model.summaryRequests.length, PATIENTLY).toBeGreaterThan(0);
    caller.abort();
    await waiting;
    await expect.poll(() => compact.mock.settledResults[0]?.type, PATIENTLY).toBe("rejected");
    release();
    await expect.poll(async () => (await sessions.context("s")).compacted, PATIENTLY).toBe(true);
    expect(server.logs.join("")).not.toContain("request failed");
  });

  test("closing refuses new requests and finishes the running ones", async () => {
    const { server, model } = await serverWithModel({ store, timings: { drainMs: 50_000 } });
    await fill(server, "s");
    const release = model.holdSummaries();
    const running = call(server, "POST /v1/sessions/s/compact");
    await expect.poll(() => model.summaryRequests.length, PATIENTLY).toBeGreaterThan(0);
    const closed = server.closeApi();
    expect(await call(server, "GET /readyz")).toMatchObject(
      refusal(503, "store_unavailable", expect.stringContaining("shutting down")),
    );
    release();
    expect((await running).status).toBe(200);
    await closed;
    await expect(call(server, "GET /healthz")).rejects.toThrow(/ECONN|hang up/);
  });

  test("the queue's page is Bull Board, or says why not", async () => {
    const server = await serverForTest({ store });
    const page = await call(server, "GET /admin/queues");
    expect(page.text).toContain(store === "redis" ? '<base href="/admin/queues/"' : "only with --redis");
    if (store === "sqlite") return;
    expect((await call(server, `GET /admin/queues/${/src="([^"]+)"/.exec(page.text)![1]}`)).status).toBe(200);
    expect((await call(server, "GET /admin/queues/api/queues")).json.queues[0]).toMatchObject({
      readOnlyMode: true,
    });
  });
});

test("a Redis that forbids dangerous commands serves compactions, probes and the queue's page", async () => {
  const first = await serverForTest({ store: "redis", runJobs: false });
  await first.redis!.command("ACL", "SETUSER", "default", "-@dangerous");
  const server = await first.another({ runJobs: true, config: { compaction: { keepRecentTokens: 1 } } });
  await call(server, "POST /v1/sessions/s/messages", {
    body: chat(user("One."), { role: "assistant", content: "Two. ".repeat(3000) }, user("Three.")),
  });
  expect((await call(server, "POST /v1/sessions/s/compact", { body: {} })).json.summary).toContain("One.");
  expect((await call(server, "GET /readyz")).json.warnings).toEqual([
    expect.stringContaining("forbids INFO"),
  ]);
  expect((await call(server, "GET /metrics")).text).toContain("queue_workers 1");
  expect((await call(server, "GET /admin/queues/api/queues")).json.queues).toHaveLength(1);
  expect((await call(server, "GET /admin/queues")).text).toContain('"hideRedisDetails":true');
});

test("while Redis is away the answer is 503, and afterwards all is there", async () => {
  const server = await serverForTest({ store: "redis" });
  const { key } = await server.createKey({ admin: true });
  const append = () => call(server, "POST /v1/sessions/s/messages", { key, body: chat(user("hi")) });
  await append();
  await server.redis!.kill();

  const unavailable = {
    ...refusal(503, "store_unavailable", expect.any(String)),
    headers: { "retry-after": "1" },
  };
  expect(await append()).toMatchObject(unavailable);
  expect(await call(server, "GET /readyz")).toMatchObject(unavailable);
  expect((await call(server, "GET /healthz")).status).toBe(200);

  await server.redis!.restart();
  await expect
    .poll(async () => (await call(server, "GET /v1/sessions/s", { key })).json.messageCount, PATIENTLY)
    .toBe(1);
  expect((await append()).status).toBe(200);
});

test("weak persistence is reported at the start and by /readyz", async () => {
  const first = await serverForTest({ store: "redis" });
  expect((await call(first, "GET /readyz")).json).toEqual({ status: "ok", warnings: [] });
  await first.redis!.command("CONFIG", "SET", "appendfsync", "everysec");
  const server = await first.another();
  expect((await call(server, "GET /readyz")).json.warnings).toEqual([expect.stringContaining("appendfsync")]);
  expect(server.logs[0]).toContain("appendfsync");
});

test("the dashboard's files need no key, and may load nothing from elsewhere", async () => {
  const dashboardDir = scratchFolder({ "index.html": "<h1>Page</h1>", ".env": "hidden" });
  const server = await serverForTest({ dashboardDir });
  await server.createKey({ admin: true });
  const page = await call(server, "GET /");
  expect(page.text).toBe("<h1>Page</h1>");
  expect(page.headers["content-security-policy"]).toMatch(/script-src 'self';.*img-src 'self' data: blob:;/);
  for (const path of ["/.env", "/v1/nothing"]) {
    expect(await call(server, `GET ${path}`)).toMatchObject(refusal(404, "not_found", expect.any(String)));
  }
  expect((await call(await server.another({ dashboardDir: scratchFolder() }), "GET /")).text).toContain(
    "not built",
  );
});

test("/openapi.json describes every API route, and its references resolve", async () => {
  const server = await serverForTest();
  const { json: document, text } = await call(server, "GET /openapi.json");
  const otherSpelling =
    /\/(openai|deployments)\/|:id\/v1\/(?!messages$)|:id\/(models|embeddings|responses\/)/;
  const listed = server.routes.filter(({ url }) => /^\/(v1|api)\//.test(url) && !otherSpelling.test(url));
  for (const { method, url } of listed) {
    expect(document.paths[url.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()]?.summary, url).toBeTruthy();
  }
  const append = document.paths["/v1/sessions/{id}/messages"].post;
  expect(append.requestBody.content["application/json"].schema.required).toEqual(["format", "messages"]);
  expect(append.responses[200].content["application/json"].schema.required).toContain("entryIds");
  expect(document.paths["/v1/sessions/{id}/compact"].post.requestBody.required).toBe(false);
  for (const [, pointer = ""] of text.matchAll(/"\$ref":"([^"]*)"/g)) {
    expect(document, pointer).toHaveProperty(pointer.split("/").slice(1));
  }
});
