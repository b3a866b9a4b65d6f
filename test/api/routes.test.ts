import {
  appendResultSchema,
  compactionResultSchema,
  contextPlanSchema,
  contextSchema,
  entryPageSchema,
  sessionStatusSchema,
  tenantUsageSchema,
} from "@turnfold/protocol";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startTestServer, type TestServer } from "../support/api.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { assistant, call, chat, fill, refusal, user } from "./requests.ts";

describe.each(BEHAVIOR_STORES)("routes on %s", (store) => {
  let server: TestServer;
  beforeAll(async () => void (server = await startTestServer({ store })));
  afterAll(() => server.close());

  test("a session is made, filled, read and erased", async () => {
    const made = await call(server, "PUT /v1/sessions/life", { body: { contextWindow: 50_000 } });
    expect(sessionStatusSchema.parse(made.json)).toMatchObject({ state: "idle", contextWindow: 50_000 });

    const messages = [{ ...user("Hello"), custom: { kept: true } }, assistant("Hi")];
    const appended = await call(server, "POST /v1/sessions/life/messages", { body: chat(...messages) });
    const { entryIds, contextTokens } = appendResultSchema.parse(appended.json);
    const context = await call(server, "GET /v1/sessions/life/context?maxWaitMs=0");
    expect(contextSchema.parse(context.json)).toMatchObject({ messages, tokens: contextTokens });
    expect((await call(server, "GET /v1/sessions/life")).json.leafId).toBe(entryIds[1]);

    expect((await call(server, "DELETE /v1/sessions/life")).status).toBe(204);
    expect(await call(server, "GET /v1/sessions/life")).toMatchObject(
      refusal(404, "not_found", expect.any(String)),
    );
  });

  test("an idempotency key stores a repeat once, and refuses another body", async () => {
    const send = (text: string) =>
      call(server, "POST /v1/sessions/once/messages", {
        body: chat(user(text)),
        headers: { "idempotency-key": "k" },
      });
    const first = await send("one");
    expect((await send("one")).json.entryIds).toEqual(first.json.entryIds);
    expect((await send("two")).json.error.code).toBe("idempotency_conflict");
    expect((await call(server, "GET /v1/sessions/once")).json.messageCount).toBe(1);
  });

  test("a whole history is answered with messages or with a plan", async () => {
    const body = chat(user("a"), assistant("b"), user("c"));
    const whole = await call(server, "POST /v1/sessions/sync/context", { body });
    expect(whole.json).toMatchObject({ messages: body.messages, warnings: ["window_unknown"] });
    const plan = await call(server, "POST /v1/sessions/sync/context", { body: { ...body, reply: "plan" } });
    expect(contextPlanSchema.parse(plan.json)).toMatchObject({ summaryMessage: null, keepFrom: 0 });
  });

  test("compacted messages leave the context and stay within reach", async () => {
    const ids = await fill(server, "long");
    const result = compactionResultSchema.parse((await call(server, "POST /v1/sessions/long/compact")).json);
    expect(result.estimatedTokensAfter).toBeLessThan(result.tokensBefore);
    expect((await call(server, "GET /v1/sessions/long/context")).json.compacted).toBe(true);
    expect((await call(server, "POST /v1/sessions/long/compact")).json.error.code).toBe("nothing_to_compact");

    expect((await call(server, "GET /v1/sessions/long/recall?q=zebra3")).json.hits[0].entryId).toBe(ids[6]);
    const entry = await call(server, `GET /v1/sessions/long/entries/${ids[6]}`);
    expect(entry.json.message.content).toContain("zebra3");
    const text = await call(server, `GET /v1/sessions/long/entries/${ids[7]}/text?offset=5&limit=20`);
    expect(text.json).toMatchObject({ text: expect.stringMatching(/^.{20}$/s), nextOffset: 25 });
    await expect
      .poll(async () => tenantUsageSchema.parse((await call(server, "GET /v1/usage")).json).compactions)
      .toBeGreaterThan(0);
  });

  test("entries are paged", async () => {
    const ids = await fill(server, "paged");
    const first = entryPageSchema.parse((await call(server, "GET /v1/sessions/paged/entries?limit=10")).json);
    const rest = entryPageSchema.parse(
      (await call(server, `GET /v1/sessions/paged/entries?cursor=${first.nextCursor}`)).json,
    );
    expect(first.entries).toHaveLength(10);
    expect([...first.entries, ...rest.entries].map((entry) => entry.id)).toEqual(ids);
  });

  test("a move, a label, an abort and a misread error", async () => {
    const ids = await fill(server, "tree");
    const moved = await call(server, "POST /v1/sessions/tree/navigate", { body: { targetId: ids[2] } });
    expect(moved.json).toMatchObject({
      cancelled: false,
      leafId: ids[1],
      editorText: "Question 1 about zebra1 ",
    });
    const label = await call(server, "POST /v1/sessions/tree/labels", {
      body: { targetId: ids[0], label: "start" },
    });
    expect(label.json).toMatchObject({ type: "label", targetId: ids[0], label: "start" });
    expect((await call(server, "POST /v1/sessions/tree/abort")).json).toEqual({ aborted: false });
    const error = { status: 429, message: "Rate limit reached for requests" };
    const report = await call(server, "POST /v1/sessions/tree/overflow", { body: { error } });
    expect(report.json).toEqual({ willRetry: false, kind: "rate_limit" });
  });

  test("sessions are filtered by metadata", async () => {
    await call(server, "PUT /v1/sessions/red", { body: { metadata: { team: "red", "a.b": "c" } } });
    await call(server, "PUT /v1/sessions/blue", { body: { metadata: { team: "blue", "a.b": "c" } } });
    const page = await call(server, "GET /v1/sessions?metadata.team=red&metadata.a.b=c&state=idle");
    expect(page.json.sessions.map((session: { id: string }) => session.id)).toEqual(["red"]);
  });

  test.each(["application/x-ndjson", "text/plain", "application/json", "application/x-www-form-urlencoded"])(
    "an export is imported as %s, with a byte-order mark",
    async (type) => {
      const ids = await fill(server, `from ${type}`, {}, "日本語");
      const file = await call(server, `GET /v1/sessions/${encodeURIComponent(`from ${type}`)}/export`);
      expect(file.headers["content-type"]).toContain("application/x-ndjson");
      const copy = `/v1/sessions/${encodeURIComponent(`to ${type}`)}`;
      const imported = await call(server, `POST ${copy}/import`, {
        body: `\uFEFF${file.text}`,
        headers: { "content-type": type },
      });
      expect(imported.json).toMatchObject({ leafId: ids.at(-1), entryCount: ids.length });
      expect((await call(server, `GET ${copy}/entries/${ids[0]}`)).text).toContain("日本語");
    },
  );

  test.each(["a/b?c#d%20e", '"{x}":*; <b>', "会".repeat(200), "__proto__"])(
    "the id %j stays text",
    async (id) => {
      const path = `/v1/sessions/${encodeURIComponent(id)}`;
      await call(server, `POST ${path}/messages`, { body: chat(user("hi")) });
      expect((await call(server, `GET ${path}`)).json.id).toBe(id);
      const { headers } = await call(server, `GET ${path}/export`);
      expect(headers["content-disposition"]).toMatch(/^attachment; filename="[\w-]+\.jsonl"$/);
    },
  );
});
