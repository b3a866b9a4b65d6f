import { revokeKey } from "@turnfold/engine/keys";
import { describe, expect, test } from "vitest";
import type { TestServer } from "../support/api.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, chat, fill, open, PATIENTLY, serverForTest, subscribe, user } from "./requests.ts";

const EVENTS = "GET /v1/sessions/s/events";
const append = async (server: TestServer, text: string) =>
  (await call(server, "POST /v1/sessions/s/messages", { body: chat(user(text)) })).json.entryIds[0];

describe.each(BEHAVIOR_STORES)("events on %s", (store) => {
  test("a stream resumes on another process after any frame, with no gap and no repeat", async () => {
    const server = await serverForTest({ store });
    const other = await server.another();
    await fill(server, "s");
    const live = await subscribe(other, EVENTS);
    expect(live.response.headers["content-type"]).toContain("text/event-stream");
    await append(server, "one");
    await call(server, "POST /v1/sessions/s/compact");
    const last = await append(server, "two");
    await expect.poll(() => live.events().at(-1)?.entryId, PATIENTLY).toBe(last);
    expect(live.events().filter(({ type }) => type.startsWith("compaction_"))).toMatchObject([
      { type: "compaction_start", reason: "manual" },
      { type: "compaction_end", reason: "manual", aborted: false, result: { summary: expect.any(String) } },
    ]);

    const frames = live.frames();
    expect(frames[0]!.raw).toMatch(/^id: \d+$/);
    for (const [index, { id }] of frames.entries()) {
      const resumed = await subscribe(server, `${EVENTS}?after=0`, { headers: { "last-event-id": id! } });
      await expect.poll(() => resumed.frames().at(-1)?.id, PATIENTLY).toBe(frames.at(-1)!.id);
      expect(resumed.frames().slice(1)).toEqual(frames.slice(index + 1));
    }
  });

  test("a position from an earlier session of that id does not silence the stream", async () => {
    const server = await serverForTest({ store });
    await append(server, "one");
    const stream = await subscribe(server, EVENTS, { headers: { "last-event-id": "9999" } });
    const entryId = await append(server, "two");
    await expect.poll(() => stream.events().at(-1), PATIENTLY).toMatchObject({ entryId });
  });

  test("a quiet stream gets comments, and ends when the session is deleted or the server closes", async () => {
    const server = await serverForTest({ store, timings: { heartbeatMs: 20 } });
    await append(server, "one");
    const deleted = await subscribe(server, EVENTS);
    await expect.poll(() => deleted.frames().at(-1)?.raw, PATIENTLY).toBe(": heartbeat");
    await call(server, "DELETE /v1/sessions/s");
    await deleted.ended;

    await append(server, "one");
    const closed = await subscribe(server, EVENTS);
    await server.closeApi();
    await closed.ended;
    expect([deleted.response.complete, closed.response.complete]).toEqual([true, true]);
  });

  test("a stream ends when the first key is made, and when its own key is revoked", async () => {
    const server = await serverForTest({ store });
    await append(server, "one");
    const keyless = await subscribe(server, EVENTS);
    const [revoked, kept] = [
      await server.createKey({ admin: true }),
      await server.createKey({ admin: true }),
    ];
    await keyless.ended;

    const [ending, lasting] = [
      await subscribe(server, EVENTS, revoked),
      await subscribe(server, EVENTS, kept),
    ];
    await revokeKey(server.store.keys, revoked.id);
    await ending.ended;
    await call(server, "POST /v1/sessions/s/messages", { key: kept.key, body: chat(user("two")) });
    await expect.poll(lasting.events, PATIENTLY).toHaveLength(1);
  });

  test("a subscriber that stops reading is dropped, while another gets everything", async () => {
    const server = await serverForTest({ store, timings: { stalledSubscriberMs: 200 } });
    // The sockets' own buffers take megabytes before the server can notice, so each event is made large.
    const entries = Array.from({ length: 200 }, (_, index) => ({
      type: "x".repeat(100_000),
      id: `e${index}`,
      parentId: index === 0 ? null : `e${index - 1}`,
      timestamp: "2030-01-01T00:00:00Z",
    }));
    const lines = [{ type: "session", version: 3, id: "s" }, ...entries].map((line) => JSON.stringify(line));
    await call(server, "POST /v1/sessions/s/import", { body: lines.join("\n") });

    const stalled = await open(server, `${EVENTS}?after=0`);
    stalled.on("error", () => {});
    await expect.poll(() => server.logs.join(""), PATIENTLY).toContain("/events");
    await new Promise((resolve) => stalled.resume().on("close", resolve));
    expect(stalled.complete).toBe(false);

    const reader = await subscribe(await server.another({ timings: {} }), `${EVENTS}?after=0`);
    const appended = () => reader.events().filter(({ type }) => type === "entry_appended").length;
    await expect.poll(appended, { ...PATIENTLY, interval: 300 }).toBe(entries.length);
  });
});
