import type { FleetPage, Overview, SessionPage } from "@turnfold/protocol";
import { afterEach, describe, expect, test, vi } from "vitest";
import type { TestServer } from "../support/api.ts";
import { ADMIN_STORES } from "../support/stores.ts";
import { call, chat, fill, refusal, serverForTest, serverWithModel, user } from "./requests.ts";

afterEach(() => void vi.useRealTimers());

const list = async (server: TestServer, query: string): Promise<SessionPage> =>
  (await call(server, `GET /v1/sessions?${query}`)).json;
const idsOf = ({ sessions }: SessionPage) => sessions.map(({ id }) => id);

/** Stores rows with no session behind them, `s0` being the one that was active longest ago. */
async function storeRows({ store }: TestServer, tenant: string, rows: object[]) {
  await Promise.all(
    rows.map((row, n) =>
      store.log.append(
        { tenant, id: `s${n}`, incarnation: "0123456789abcdef01234567" },
        {
          expectedVersion: 0,
          events: ["{}"],
          index: [],
          row: JSON.stringify({ ...row, id: `s${n}` }),
          dueAt: null,
          activeAt: n + 1,
        },
      ),
    ),
  );
}

describe.each(ADMIN_STORES)("on %s", (store) => {
  test("sessions are listed by condition and by activity, and a pause can be ended", async () => {
    let now = Date.now();
    const { server, model } = await serverWithModel({ store, now: () => ++now });
    for (const id of ["failing", "paused", "well"]) await fill(server, id);
    model.failNext({ status: 401 });
    await call(server, "POST /v1/sessions/failing/compact");
    model.holdSummaries();
    await call(server, "PUT /v1/sessions/paused", { body: { contextWindow: 4000 } });
    await call(server, "POST /v1/sessions/paused/abort");

    expect(idsOf(await list(server, ""))).toEqual(["well", "paused", "failing"]);
    expect(idsOf(await list(server, "order=active"))).toEqual(["paused", "failing", "well"]);
    expect((await list(server, "condition=failing")).sessions).toMatchObject([
      { id: "failing", lastFailure: { kind: "compaction", message: expect.stringContaining("HTTP 401") } },
    ]);
    expect(idsOf(await list(server, "condition=paused"))).toEqual(["paused"]);
    expect((await call(server, "POST /v1/sessions/paused/resume")).json).toMatchObject({
      paused: false,
      state: "compacting",
    });
    expect(idsOf(await list(server, "condition=paused"))).toEqual([]);
  });

  test("a count and a page look at the same 2,000 sessions, and the cursor leads to the rest", async () => {
    const server = await serverForTest({ store });
    const row = await server.engine.sessions("model").configure("row", { metadata: { team: "a" } });
    const rows = Array.from({ length: 2100 }, (_, n) => ({
      ...row,
      degraded: [0, 99, 100, 2099].includes(n),
    }));
    await storeRows(server, "default", rows);

    const overview: Overview = (await call(server, "GET /v1/overview")).json;
    expect(overview.sessions).toMatchObject({ counted: 2000, hasMore: true, degraded: 2, failing: 0 });
    const first = await list(server, "condition=degraded&order=active");
    expect(idsOf(first)).toEqual(["s2099", "s100"]);
    const second = await list(server, `condition=degraded&order=active&cursor=${first.nextCursor}`);
    expect([idsOf(second), second.nextCursor]).toEqual([["s99", "s0"], null]);
    expect(await list(server, "q=nowhere")).toEqual({ sessions: [], nextCursor: null });
  });

  test("an admin reads all tenants, a page at a time", async () => {
    const server = await serverForTest({ store, runJobs: false });
    const names = Array.from({ length: 201 }, (_, n) => `t${1000 + n}`);
    await Promise.all(names.map((name) => server.engine.sessions(name).configure("s", {})));
    const { key } = await server.createKey({ admin: true });
    const options = { key, headers: { "x-turnfold-tenant": "t1200" } };
    await fill(server, "s", options);
    await call(server, "PUT /v1/sessions/s", { ...options, body: { contextWindow: 4000 } });

    const first: FleetPage = (await call(server, "GET /v1/fleet", { key })).json;
    expect(first.tenants.map(({ tenant }) => tenant)).toEqual(names.slice(0, 200));
    expect((await call(server, `GET /v1/fleet?cursor=${first.nextCursor}`, { key })).json).toMatchObject({
      queue: { waiting: 1, workers: 0 },
      tenants: [{ tenant: "t1200", sessions: { counted: 1 }, jobs: { waiting: 1 } }],
      nextCursor: null,
    });
  });
});

test("the dashboard's reads have a limit of their own, which admits nothing else", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const server = await serverForTest({
    config: { limits: { requestsPerMinute: 1, dashboardReadsPerMinute: 3 } },
  });
  const headers = { "x-turnfold-dashboard": "1" };
  const limitedBy = (limit: string) =>
    refusal(429, "rate_limited", expect.stringContaining(`limits.${limit}`));
  for (let n = 0; n < 3; n++) expect((await call(server, "GET /v1/sessions", { headers })).status).toBe(200);
  expect(await call(server, "GET /v1/sessions", { headers })).toMatchObject(
    limitedBy("dashboardReadsPerMinute"),
  );

  expect((await call(server, "POST /v1/sessions/s/messages", { body: chat(user("Hi")) })).status).toBe(200);
  for (const route of ["GET /v1/sessions/s/context", "POST /v1/sessions/s/abort", "GET /v1/models"])
    expect(await call(server, route, { headers }), route).toMatchObject(limitedBy("requestsPerMinute"));
});
