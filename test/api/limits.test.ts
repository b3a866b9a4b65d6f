import { Readable } from "node:stream";
import { afterEach, describe, expect, test, vi } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, chat, fill, PATIENTLY, refusal, serverForTest, user } from "./requests.ts";

afterEach(() => void vi.useRealTimers());

describe.each(BEHAVIOR_STORES)("limits on %s", (store) => {
  async function twoTenants(limits: object) {
    const server = await serverForTest({ store, config: { tenants: { small: { limits } } } });
    const [small, usual] = await Promise.all(
      ["small", "usual"].map((tenant) => server.createKey({ tenant })),
    );
    return { server, small: small!.key, usual: usual!.key };
  }

  test("bodies, imports and nesting are limited for each tenant", async () => {
    const { server, small, usual } = await twoTenants({ bodyBytes: 1000, importBytes: 2000, nesting: 5 });
    const tooLarge = (setting: string) => refusal(413, "too_large", expect.stringContaining(setting));
    const send = (route: string, key: string, body: unknown) =>
      call(server, `POST /v1/sessions/${route}`, { key, body });

    const large = JSON.stringify(chat(user("word ".repeat(300))));
    expect(await send("s/messages", small, large)).toMatchObject(tooLarge("limits.bodyBytes"));
    expect(await send("s/messages", small, Readable.from([large]))).toMatchObject(
      tooLarge("limits.bodyBytes"),
    );
    expect((await send("s/messages", usual, Readable.from([large]))).status).toBe(200);

    await fill(server, "source", { key: usual });
    const { text: file } = await call(server, "GET /v1/sessions/source/export", { key: usual });
    expect(await send("copy/import", small, file)).toMatchObject(tooLarge("limits.importBytes"));
    expect(await send("copy/import", small, Readable.from([file]))).toMatchObject(
      tooLarge("limits.importBytes"),
    );
    expect((await call(server, "GET /v1/sessions", { key: small })).json.sessions).toEqual([]);

    const nested = (extra: unknown) => chat({ ...user("[[[[[[[[ is only text"), extra });
    expect((await send("s/messages", small, nested([[1]]))).status).toBe(200);
    expect(await send("s/messages", small, nested([[[1]]]))).toMatchObject(
      refusal(400, "invalid_request", expect.stringContaining("limits.nesting")),
    );
  });

  test("a body that declares too many bytes is refused before it is sent", async () => {
    const { server, small } = await twoTenants({ bodyBytes: 1000 });
    const neverEnds = new Readable({ read() {} });
    neverEnds.push("{");
    const headers = { "content-length": "1000000000" };
    expect((await call(server, "PUT /v1/sessions/s", { key: small, body: neverEnds, headers })).status).toBe(
      413,
    );
  });

  test("the request rate is shared by all processes, and starts again with the minute", async () => {
    vi.setSystemTime("2030-01-01T00:00:15Z");
    const { server, small, usual } = await twoTenants({ requestsPerMinute: 10 });
    const other = await server.another();
    const minute = Math.floor(Date.now() / 60_000);
    const counted = async () => (await server.store.counters.read(`requests:${minute}:small`)).requests;

    for (let sent = 0; sent < 9; sent += 1)
      expect((await call(server, "GET /v1/me", { key: small })).status).toBe(200);
    await expect.poll(counted, PATIENTLY).toBe(9);
    let admitted = 0;
    await expect
      .poll(async () => {
        const { status } = await call(other, "GET /v1/me", { key: small });
        if (status === 200) await expect.poll(counted, PATIENTLY).toBe(9 + ++admitted);
        return status;
      }, PATIENTLY)
      .toBe(429);
    expect(admitted).toBeLessThan(4);

    vi.setSystemTime("2030-01-01T00:00:45Z");
    expect(await call(other, "GET /v1/me", { key: small })).toMatchObject({
      ...refusal(429, "rate_limited", expect.stringContaining("limits.requestsPerMinute")),
      headers: { "retry-after": "15" },
    });
    expect((await call(other, "GET /v1/me", { key: usual })).status).toBe(200);
    vi.setSystemTime("2030-01-01T00:01:00Z");
    expect((await call(other, "GET /v1/me", { key: small })).status).toBe(200);
  });
});
