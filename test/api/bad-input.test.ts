import { Readable } from "node:stream";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { startTestServer, type TestServer } from "../support/api.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, chat, fill, PATIENTLY, refusal, user } from "./requests.ts";

const invalid = (message: string) => refusal(400, "invalid_request", expect.stringContaining(message));

describe.each(BEHAVIOR_STORES)("bad input on %s", (store) => {
  let server: TestServer;
  beforeAll(async () => void (server = await startTestServer({ store })));
  afterAll(() => server.close());

  test.each([
    ["PUT /v1/sessions/s", { contextWindow: "big" }, "contextWindow"],
    ["PUT /v1/sessions/s", { contextWindows: 1 }, "contextWindows"],
    [
      "PUT /v1/sessions/s",
      { settings: { compaction: { reserveTokens: -1 } } },
      "settings.compaction.reserveTokens",
    ],
    ["PUT /v1/sessions/s", '{"model": "a" "b"}', "body: not valid JSON at position 14"],
    ["PUT /v1/sessions/s", Buffer.from('{"model":"\xff"}', "latin1"), "not valid UTF-8"],
    ["POST /v1/sessions/s/messages", undefined, "format"],
    ["POST /v1/sessions/s/messages", { format: "xml", messages: [] }, "format"],
    ["POST /v1/sessions/s/messages", chat(user("fine"), { role: "wizard" }), "messages[1]"],
    ["POST /v1/sessions/s/context", { ...chat(), reply: "poem" }, "reply"],
    ["POST /v1/sessions/s/navigate", {}, "targetId"],
    ["GET /v1/sessions/s/context?maxWaitMs=soon", undefined, "maxWaitMs"],
    ["GET /v1/sessions/s/recall", undefined, "q"],
    ["GET /v1/sessions/s/events?after=-1", undefined, "after"],
    ["GET /v1/sessions?limit=0", undefined, "limit"],
    [`PUT /v1/sessions/${"x".repeat(201)}`, undefined, "id"],
    ["PUT /v1/sessions/a%0Ab", undefined, "id: must not hold control characters"],
    ["PUT /v1/sessions/%E0%A4", undefined, "not a valid url"],
  ])("%s with %j is refused and stores nothing", async (route, body, message) => {
    expect(await call(server, route, { body })).toMatchObject(invalid(message));
    expect((await call(server, "GET /v1/sessions/s")).status).toBe(404);
  });

  test("a syntax error does not quote the body", async () => {
    const answer = await call(server, "PUT /v1/sessions/s", { body: '{"model": swordfish}' });
    expect(answer.json.error.message).toBe("body: not valid JSON");
  });

  test("a URL that is too long for HTTP is refused in the usual shape", async () => {
    const answer = await call(server, `GET /v1/sessions/s/recall?q=${"x".repeat(20_000)}`);
    expect(answer).toMatchObject(invalid("HEADER_OVERFLOW"));
  });

  test("an upload that is broken off stores nothing and is no fault of the server", async () => {
    const body = new Readable({ read() {} });
    body.push('{"type":"session","version":3,"id":"x"}\n');
    const importing = vi.spyOn(server.engine.sessions("default"), "import");
    const caller = new AbortController();
    const upload = call(server, "POST /v1/sessions/cut/import", { body, signal: caller.signal }).catch(
      () => {},
    );
    await expect.poll(() => importing.mock.calls.length, PATIENTLY).toBe(1);
    caller.abort();
    await upload;
    await expect.poll(() => importing.mock.settledResults[0]?.type, PATIENTLY).toBe("rejected");
    expect((await call(server, "GET /v1/sessions/cut")).status).toBe(404);
    expect(server.logs.join("")).not.toContain("request failed");
  });

  test("a compressed body is named as the cause", async () => {
    const answer = await call(server, "PUT /v1/sessions/s", {
      body: "x",
      headers: { "content-encoding": "gzip" },
    });
    expect(answer).toMatchObject(invalid("Content-Encoding"));
  });

  test.each([undefined, "", "\uFEFF", "\uFEFF{}"])("the body %j stands for no fields", async (body) => {
    const answer = await call(server, "PUT /v1/sessions/empty", {
      body,
      headers: { "content-type": "application/json" },
    });
    expect(answer.json.id).toBe("empty");
  });

  test.each(["GET /v1/nothing", "PATCH /v1/sessions/s", "POST /"])(
    "%s is a 404 in the usual shape",
    async (route) => {
      const answer = await call(server, route, { headers: { "content-type": "application/json" } });
      expect(answer).toMatchObject(refusal(404, "not_found", expect.stringContaining("/openapi.json")));
    },
  );

  test("an import keeps a character that is split between chunks, and refuses a broken one", async () => {
    await fill(server, "source", {}, "é");
    const file = Buffer.from((await call(server, "GET /v1/sessions/source/export")).text);
    const middle = file.indexOf("é") + 1;
    const split = Readable.from([file.subarray(0, middle), file.subarray(middle)]);
    await call(server, "POST /v1/sessions/split/import", { body: split });
    expect((await call(server, "GET /v1/sessions/split/entries?limit=1")).text).toContain("zebra0 é");

    const broken = Buffer.concat([file.subarray(0, middle), file.subarray(middle + 1)]);
    expect(await call(server, "POST /v1/sessions/broken/import", { body: broken })).toMatchObject(
      invalid("UTF-8"),
    );
    expect((await call(server, "GET /v1/sessions/broken")).status).toBe(404);
  });

  test("a bad line early in a large import reaches a caller that is still sending", async () => {
    const body = `{"type":"session","version":3,"id":"x"}\n{torn\n${"\n".repeat(8_000_000)}`;
    const answer = await fetch(`${server.url}/v1/sessions/torn/import`, { method: "POST", body });
    expect({ status: answer.status, json: await answer.json() }).toMatchObject(
      refusal(400, "invalid_request", expect.stringMatching(/line 2/i)),
    );
  });
});
