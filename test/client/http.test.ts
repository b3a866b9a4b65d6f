import { createClient, type LiveEvent, TurnfoldConnectionError, TurnfoldError } from "@turnfold/client";
import { describe, expect, it } from "vitest";
import { startWorld } from "../adapters/world.ts";
import { chat, conversation, user } from "./conversation.ts";
import { clientOverBadNetwork } from "./network.ts";

async function start(options?: { timeoutMs: number }) {
  const world = await startWorld();
  await world.client.configure("a", { settings: { compaction: { keepRecentTokens: 1500 } } });
  await world.client.append("a", chat(...conversation(4)));
  return { ...world, direct: world.client, ...clientOverBadNetwork(world.server.url, options) };
}

const rateLimit = (seconds: string) =>
  Response.json(
    { error: { code: "rate_limited", message: "Slow down" } },
    { status: 429, headers: { "retry-after": seconds } },
  );

describe("retries", () => {
  it("stores an append once when its answer is lost", async () => {
    const { client, network } = await start();
    network.faults = ["lose_answer", "lose_answer"];

    await client.append("a", chat(user("Once")));

    expect(network.requests).toHaveLength(3);
    expect((await client.status("a")).entryCount).toBe(10);
  });

  it("does not repeat a call that may have had its effect", async () => {
    const { client, network } = await start();
    network.standingFault = "lose_answer";
    const calls = [
      () => client.compact("a"),
      () => client.navigate("a", { targetId: null }),
      () => client.abort("a"),
      () => client.overflow("a", { error: { message: "no" } }),
      () => client.sendAgentCommand("a", { type: "compact" }),
    ];

    for (const call of calls) await expect(call()).rejects.toBeInstanceOf(TurnfoldConnectionError);

    expect(network.requests).toHaveLength(calls.length);
  });

  it("repeats any call after a short Retry-After, and hands a long one to the caller", async () => {
    const { client, network } = await start();
    network.faults = [rateLimit("0")];
    expect(await client.abort("a")).toEqual({ aborted: false });

    network.faults = [rateLimit("86400")];
    await expect(client.status("a")).rejects.toMatchObject({
      code: "rate_limited",
      retryAfterMs: 86_400_000,
    });
  });

  it("gives up on a silent server, and at once on the caller's signal", async () => {
    const { client, network } = await start({ timeoutMs: 20 });
    network.standingFault = "hang";
    await expect(client.status("a")).rejects.toMatchObject({ code: "timeout" });
    expect(network.requests).toHaveLength(3);

    const stop = new AbortController();
    const waiting = client.compact("a", {}, { signal: stop.signal });
    stop.abort(new Error("Left"));
    await expect(waiting).rejects.toThrow("Left");
  });
});

describe("errors", () => {
  it.each(["", ".", "..", "\ud800"])("refuses the id %j without sending anything", async (id) => {
    const { client, network } = clientOverBadNetwork("http://127.0.0.1");
    network.standingFault = "refuse";
    const calls = [
      client.delete(id),
      client.entry("a", id),
      client.events(id),
      client.sendAgentCommand(id, { type: "get_state" }),
    ];

    for (const result of await Promise.allSettled(calls))
      expect(result).toMatchObject({ reason: { code: "invalid_request" } });
    expect(network.requests).toEqual([]);
  });

  it.each(["", "localhost:1", "http://user:secret@127.0.0.1", undefined])(
    "refuses the base URL %j",
    (baseUrl) => {
      expect(() => createClient({ baseUrl: baseUrl as string })).toThrow(/^baseUrl: /);
    },
  );

  it("tells a gateway's page from Turnfold's answer", async () => {
    const { client, network } = await start();
    network.faults = [new Response("<html>", { status: 404 }), new Response("<html>")];
    await expect(client.status("a")).rejects.toMatchObject({ code: "bad_response", status: 404 });
    await expect(client.status("a")).rejects.toMatchObject({ code: "bad_response", status: 200 });
  });

  it("sends the key and the tenant, on other routes too", async () => {
    const { server, direct } = await start();
    const { key } = await server.createKey({ admin: true });

    const admin = createClient({ baseUrl: `${server.url}/`, apiKey: key, tenant: "acme" });

    expect(await admin.request("GET", "/v1/me")).toMatchObject({ tenant: "acme", admin: true });
    await expect
      .poll(() => direct.status("a").catch((error: unknown) => error), { timeout: 20_000 })
      .toBeInstanceOf(TurnfoldError);
  });
});

it("sends Pi Web's commands", async () => {
  const { client } = await start();
  expect(await client.sendAgentCommand("a", { type: "set_auto_compaction", enabled: false })).toBeNull();
  expect((await client.sendAgentCommand("a", { type: "get_state" })).autoCompactionEnabled).toBe(false);
  expect((await client.sendAgentCommand("a", { type: "compact" })).summary).toContain("Stand-in summary");
  await expect(client.sendAgentCommand("b", { type: "get_state" })).rejects.toMatchObject({
    code: "not_found",
  });
});

it("resumes events after a gap, corrects isCompacting, and ends with the session", async () => {
  const { client, direct, network, standIn } = await start();
  const seen: LiveEvent[] = [];
  const types = () => seen.map(({ event }) => event.type);
  const events = await client.events("a");
  const following = (async () => {
    for await (const event of events) seen.push(event);
  })();
  const release = standIn.holdSummaries();
  const compaction = direct.compact("a");
  await expect.poll(() => seen.at(-1)?.isCompacting, { timeout: 20_000 }).toBe(true);

  network.standingFault = "refuse";
  network.dropConnections();
  release();
  await compaction;
  const beforeGap = seen.length;
  network.standingFault = undefined;

  await expect.poll(types, { timeout: 20_000 }).toContain("compaction_end");
  expect(seen[beforeGap]).toMatchObject({ event: { type: "session_updated" }, isCompacting: false });
  expect(types().filter((type) => type.startsWith("compaction"))).toEqual([
    "compaction_start",
    "compaction_end",
  ]);
  expect(network.requests.at(-1)?.headers.get("last-event-id")).toBe(String(seen[beforeGap - 1]?.position));
  await direct.delete("a");
  await following;
});
