import { describe, expect, test } from "vitest";
import type { TestServer } from "../support/api.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { call, fill, PATIENTLY, serverWithModel, subscribe } from "./requests.ts";

const command = (server: TestServer, body: object) => call(server, "POST /api/agent/s", { body });

describe.each(BEHAVIOR_STORES)("Pi Web's routes on %s", (store) => {
  test("state, the automatic switch and a move", async () => {
    const { server } = await serverWithModel({ store });
    const ids = await fill(server, "s");
    const { contextTokens: tokens } = (await call(server, "GET /v1/sessions/s")).json;
    const state = {
      sessionId: "s",
      isCompacting: false,
      isStreaming: false,
      autoCompactionEnabled: true,
      messageCount: ids.length,
      contextUsage: { percent: expect.closeTo(tokens / 1000), contextWindow: 100_000, tokens },
    };
    expect((await command(server, { type: "get_state" })).json).toEqual({ success: true, data: state });

    const switched = await command(server, { type: "set_auto_compaction", enabled: false });
    expect(switched.json).toEqual({ success: true, data: null });
    expect((await call(server, "GET /api/agent/s")).json).toEqual({
      running: true,
      state: { ...state, autoCompactionEnabled: false },
    });
    const moved = await command(server, { type: "navigate_tree", targetId: ids[3] });
    expect(moved.json).toEqual({ success: true, data: { cancelled: false } });
    expect((await call(server, "GET /v1/sessions/s")).json.leafId).toBe(ids[3]);
  });

  test("an unknown session is a 404 and a failed command a 500, each with a bare message", async () => {
    const { server } = await serverWithModel({ store });
    const failure = (status: number, text: string) => ({
      status,
      json: { error: expect.stringContaining(text) },
    });
    expect(await command(server, { type: "set_auto_compaction", enabled: true })).toMatchObject(
      failure(404, "s"),
    );
    expect(await call(server, "GET /api/agent/s")).toMatchObject(failure(404, "s"));
    await call(server, "PUT /v1/sessions/s");
    expect(await command(server, { type: "compact" })).toMatchObject(failure(500, "othing"));
    expect(await command(server, { type: "navigate_tree", targetId: "nowhere" })).toMatchObject(
      failure(500, "entry"),
    );
    expect(await command(server, { type: "dance" })).toMatchObject(failure(500, "type"));
  });

  test("a compaction is stopped, run again, and told from an automatic one", async () => {
    const { server, model } = await serverWithModel({ store });
    await fill(server, "s");
    const stream = await subscribe(server, "GET /api/agent/s/events");

    const release = model.holdSummaries();
    const stopped = command(server, { type: "compact" });
    await expect
      .poll(async () => (await call(server, "GET /api/agent/s")).json.state.isCompacting, PATIENTLY)
      .toBe(true);
    expect((await command(server, { type: "abort_compaction" })).json).toEqual({ success: true, data: null });
    expect((await stopped).status).toBe(500);
    release();

    const finished = await command(server, { type: "compact", customInstructions: "Mind the zebras" });
    expect(finished.json).toMatchObject({
      success: true,
      data: { summary: expect.stringContaining("## Goal") },
    });
    expect(model.summaryRequests.at(-1)!.text).toContain("Mind the zebras");
    await fill(server, "s");
    await call(server, "PUT /v1/sessions/s", { body: { contextWindow: 6000 } });

    await expect.poll(stream.events, PATIENTLY).toMatchObject([
      { type: "connected", sessionId: "s" },
      { type: "compaction_start", reason: "manual" },
      { type: "compaction_end", aborted: true },
      { type: "compaction_start", reason: "manual" },
      { type: "compaction_end", aborted: false },
      { type: "auto_compaction_start", reason: "threshold" },
      { type: "auto_compaction_end", reason: "threshold", aborted: false },
    ]);
    expect(stream.frames().filter(({ raw }) => !raw.startsWith("data: "))).toEqual([]);
  });
});
