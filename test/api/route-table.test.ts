import { revokeKey } from "@turnfold/engine/keys";
import { describe, expect, test } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, chat, fill, open, serverWithModel, user } from "./requests.ts";

const PUBLIC_ROUTES = [
  "GET /",
  "GET /healthz",
  "GET /openapi.json",
  "GET /readyz",
  "HEAD /healthz",
  "HEAD /readyz",
  "POST /v1/login",
  "POST /v1/logout",
];
const SECRET = "owner-only-text";

/** Valid requests, so that a refusal can only come from the key. */
const validBodies = (entryId: string): Record<string, unknown> => ({
  "POST /v1/sessions/:id/messages": chat(user("mine")),
  "POST /v1/sessions/:id/context": chat(user("mine")),
  "POST /v1/sessions/:id/overflow": { error: { code: "context_length_exceeded", message: "Too long" } },
  "POST /v1/sessions/:id/navigate": { targetId: entryId },
  "POST /v1/sessions/:id/redact": { text: SECRET },
  "POST /v1/sessions/:id/labels": { targetId: entryId, label: "mine" },
  "POST /v1/sessions/:id/import":
    '{"type":"session","version":3,"id":"x","timestamp":"2030-01-01T00:00:00Z"}\n',
  "POST /api/agent/:id": { type: "compact" },
});
const CREATES_A_SESSION = /^PUT |^POST .*\/(messages|context|import)$/;
/** These answer as the upstream or the MCP SDK does. They are tested apart, but for their need of a key. */
const STANDS_IN = /\/(mcp|models|responses|embeddings|completions|v1\/messages)\b/;

describe.each(BEHAVIOR_STORES)("every route on %s", (store) => {
  async function setUp() {
    const { server, model } = await serverWithModel({ store });
    const owner = await server.createKey({ tenant: "owner" });
    const [entryId = ""] = await fill(server, "private", { key: owner.key }, SECRET);
    const requests = server.routes
      .filter((route) => route.access !== "public")
      .map(({ method, url }) => {
        const name = `${method} ${url}`;
        const path = url.replace(":id", "private").replace(/:\w+|\*/g, entryId);
        return { name, route: `${method} ${path}?q=zebra1`, body: validBodies(entryId)[name] };
      });
    const ownersView = async () => (await call(server, "GET /v1/sessions/private", { key: owner.key })).json;
    return { server, model, requests, ownersView, before: await ownersView() };
  }

  test("needs a key that is valid, unless it is listed as public", async () => {
    const { server, requests, ownersView, before } = await setUp();
    const publicRoutes = server.routes.filter((route) => route.access === "public");
    expect(publicRoutes.map(({ method, url }) => `${method} ${url}`).sort()).toEqual(PUBLIC_ROUTES);
    expect(requests.length).toBeGreaterThan(25);

    const revoked = await server.createKey({ admin: true });
    await revokeKey(server.store.keys, revoked.id);
    const { key: valid } = await server.createKey({ admin: true });
    const wrongSecret = valid.slice(0, -1) + (valid.endsWith("0") ? "1" : "0");
    const credentials: Array<Record<string, string>> = [
      {},
      { authorization: `Bearer ${revoked.key}` },
      { "x-turnfold-key": revoked.key },
      { cookie: `turnfold_key=${revoked.key}` },
      { authorization: `Bearer ${wrongSecret}` },
    ];
    for (const { name, route, body } of requests) {
      for (const headers of credentials) {
        const answer = await open(server, route, {
          body,
          headers: { ...headers, "x-turnfold-tenant": "owner" },
        });
        expect(answer.resume().statusCode, name).toBe(401);
      }
    }
    expect(await ownersView()).toEqual(before);
  });

  test("shows and changes nothing of one tenant for another's key", async () => {
    const { server, model, requests, ownersView, before } = await setUp();
    const { key } = await server.createKey({ tenant: "other" });
    for (const { name, route, body } of requests) {
      const naming = await open(server, `${route}&tenant=owner`, { key, body });
      expect(naming.resume().statusCode, name).toBe(403);

      if (STANDS_IN.test(name)) continue;
      const answer = await call(server, route, { key, body });
      const namesSession = name.includes(":id") && !CREATES_A_SESSION.test(name);
      const expected = / \/(admin|metrics|v1\/(fleet|tenants|keys))/.test(name)
        ? 403
        : namesSession
          ? 404
          : 200;
      expect(answer.status, `${name}: ${answer.text}`).toBe(expected);
      expect(answer.text, name).not.toMatch(/owner|"private".*zebra/);
      await call(server, "DELETE /v1/sessions/private", { key });
    }
    await call(server, "POST /v1/sessions/private/chat/completions", {
      key,
      body: { model: "agent", messages: [user("mine")] },
    });
    expect(await ownersView()).toEqual(before);
    expect(model.requests.map((request) => request.text)).toEqual(["mine"]);
  });
});
