import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test } from "vitest";
import type { TestServer } from "../support/api.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { assistant, call, type CallOptions, prose, serverForTest, user } from "./requests.ts";
import { startScriptedUpstream } from "./scripted-upstream.ts";

const RECALL = { type: "function", function: { name: "mcp__turnfold__recall", parameters: {} } };

/** A round of tool traffic that is large enough to be folded. */
const round = (name: string) => [
  {
    role: "assistant",
    tool_calls: [{ id: name, type: "function", function: { name: "read", arguments: "{}" } }],
  },
  { role: "tool", tool_call_id: name, content: `${prose(name, 1500)} ${name}-marker ${prose(name, 1500)}` },
];
const rounds = (owner: string, count: number) =>
  Array.from({ length: count }, (_, index) => round(`${owner}${index}`));

async function connect(server: TestServer, key?: string) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: key ? { authorization: `Bearer ${key}` } : undefined };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
  onTestFinished(() => client.close());
  const recall = async (input: Record<string, unknown>) =>
    ((await client.callTool({ name: "recall", arguments: input })).content[0] as { text: string }).text;
  return { client, recall };
}

describe.each(BEHAVIOR_STORES)("the proxy's sessions on %s", (store) => {
  async function setUp() {
    const upstream = await startScriptedUpstream((response) => response.end("{}"));
    const config = { compaction: { keepRecentTokens: 1000 } };
    const env = { TURNFOLD_UPSTREAM_URL: upstream.url, TURNFOLD_ANTHROPIC_URL: upstream.url };
    const server = await serverForTest({ store, env, config });
    async function send(messages: object[], options: CallOptions = {}, path = "/v1/chat/completions") {
      const body = { model: "gpt-4o", messages, ...(path.endsWith("completions") && { tools: [RECALL] }) };
      const answer = await call(server, `POST ${path}`, { ...options, body });
      expect(answer.status, answer.text).toBe(200);
      const sent = upstream.received.at(-1)!.body;
      return {
        session: answer.headers["x-turnfold-session"] as string,
        sent,
        handle: /handle \\"(.*?)\\"/.exec(sent)?.[1],
      };
    }
    /** Sends a history as it grows, and answers with the last request's outcome. */
    async function grow(history: object[], steps: object[][], options?: CallOptions) {
      const outcomes = [];
      for (const step of steps) outcomes.push(await send((history.push(...step), history), options));
      expect(new Set(outcomes.map(({ session }) => session)).size).toBe(1);
      return outcomes.at(-1)!;
    }
    return { server, send, grow };
  }

  test("are named by the path, then by Turnfold's header, then by the client's", async () => {
    const { send } = await setUp();
    const nameOf = async (headers: Record<string, string>, path?: string) =>
      (await send([user("Hi")], { headers }, path)).session;
    const both = { "x-turnfold-session": "ours", "thread-id": "theirs" };
    expect(await nameOf(both, "/v1/sessions/caf%C3%A9/chat/completions")).toBe("caf%C3%A9");
    expect(await nameOf(both)).toBe("ours");
    expect(await nameOf({ "session-id": "shared", "thread-id": "t" })).toBe("t");
    expect(await nameOf({ thread_id: "t", "x-openai-subagent": "review" })).toBe("t:review");
    expect(await nameOf({ "x-claude-code-session-id": "c", "x-claude-code-agent-id": "a" })).toBe("c:a");
    expect(await nameOf({ "x-session-affinity": "o" })).toBe("o");
    expect(await nameOf({ "x-session-affinity": "o" }, "/v1/messages")).toBe("o:anthropic");
  });

  test("with no name, follow one exact history under one credential, on any process, for a day", async () => {
    const { server, send } = await setUp();
    const start = [user("Hi"), assistant("Hello"), user("Go on")];
    const { session } = await send(start.slice(0, 1));
    expect((await send(start)).session).toBe(session);
    expect((await send(start)).session, "a repeat").toBe(session);
    const marked = {
      role: "user",
      content: [{ text: "Go on", type: "text", cache_control: { type: "ephemeral" } }],
    };
    expect((await send([...start.slice(0, 2), marked, user("Please")])).session).toBe(session);

    const next = [...start, user("Please"), assistant("Yes"), user("More")];
    const others = [
      await send(next, { key: "sk-another" }),
      await send(next.slice(2)),
      await send(next.with(1, { ...assistant("Hello"), reasoning_content: "Mine" } as never)),
      await send(start),
    ];
    expect(new Set([session, ...others.map((other) => other.session)]).size).toBe(5);

    const elsewhere = await call(
      await server.another({
        env: { TURNFOLD_UPSTREAM_URL: (await server.engine.tenant("default")).upstreams.openai!.baseUrl },
      }),
      "POST /v1/chat/completions",
      { body: { messages: next } },
    );
    expect(elsewhere.headers["x-turnfold-session"]).toBe(session);
    const statusAfter = async (hours: number) => {
      const later = await server.another({ now: () => Date.now() + hours * 3_600_000 });
      return (await call(later, `GET /v1/sessions/${session}`)).status;
    };
    expect([await statusAfter(23.9), await statusAfter(24.1)]).toEqual([200, 404]);
  });

  test("that begin alike never mix, in a context or in recall", async () => {
    const { server, send, grow } = await setUp();
    const { recall } = await connect(server);
    const common = [user("Read the files")];
    const shared = await grow(common, [[], ...rounds("common", 12)]);
    expect(shared.sent).not.toContain("common0-marker");

    const [first, second] = [[...common], [...common]];
    await Promise.all([
      send((first.push(...round("first")), first)),
      send((second.push(...round("second")), second)),
    ]);
    const ofFirst = await grow(first, rounds("first", 14));
    const ofSecond = await grow(second, rounds("second", 14));
    expect(ofFirst.session).not.toBe(ofSecond.session);
    expect(ofFirst.sent).not.toContain("second");
    expect(ofSecond.sent).not.toContain("first0");

    const hit = JSON.parse(
      (await recall({ handle: ofFirst.handle, query: "first0-marker" })).split("\n")[0]!,
    );
    expect(await recall({ handle: ofFirst.handle, entryId: hit.entryId, offset: 5000 })).toContain(
      "first0-marker",
    );
    expect(await recall({ handle: ofSecond.handle, query: "first0" })).toBe(
      "Nothing in this conversation matches.",
    );
    // Both were given this handle, and one of them went on in its session.
    expect(await recall({ handle: shared.handle, query: "common0-marker" })).toContain("common0-marker");
    expect(await recall({ handle: shared.handle, query: "first0 second0" })).toBe(
      "Nothing in this conversation matches.",
    );
    const { json } = await call(server, `GET /v1/sessions/${shared.session}/recall?q=first0+second0`);
    expect(await recall({ handle: shared.handle, entryId: json.hits[0].entryId })).toMatch(
      /^Recall failed: No such/,
    );
  });

  test("give a handle that works only unchanged, for its tenant, while its session lasts", async () => {
    const { server, send, grow } = await setUp();
    const [{ key }, other] = [
      await server.createKey({ tenant: "a" }),
      await server.createKey({ tenant: "b" }),
    ];
    const options = { headers: { "x-api-key": key, "x-turnfold-session": "s" } };
    const history = [user("Read the files")];
    const { handle = "" } = await grow(history, rounds("r", 12), options);
    await send(history, { headers: { ...options.headers, "x-api-key": other.key } });

    await expect(connect(server)).rejects.toThrow(/key/);
    const { client, recall } = await connect(server, key);
    expect((await client.listTools()).tools).toMatchObject([
      { name: "recall", inputSchema: { required: ["handle"] } },
    ]);
    const query = "r0-marker";
    expect(await recall({ handle, query })).toContain(query);
    const refused = expect.stringMatching(/^Recall failed: No such handle/);
    expect(await (await connect(server, other.key)).recall({ handle, query })).toEqual(refused);
    for (const wrong of [handle.replace(/\.\d+\./, ".2."), handle.slice(0, -1), "s", ""])
      expect(await recall({ handle: wrong, query })).toEqual(refused);

    await send(history.toSpliced(1, 2), options);
    expect(await recall({ handle, query: "r0" }), "withdrawn").not.toContain(query);
    await call(server, "DELETE /v1/sessions/s", { key });
    await send(history, options);
    expect(await recall({ handle, query })).toEqual(refused);
  });

  test("give a shortened message a handle of its own", async () => {
    const { server, send } = await setUp();
    const { recall } = await connect(server);
    await call(server, "PUT /v1/sessions/s", { body: { contextWindow: 8000 } });
    const { sent, handle } = await send([user(`${prose(1, 9000)} needle ${prose(2, 9000)}`)], {
      headers: { "x-turnfold-session": "s" },
    });
    expect(sent).not.toContain("needle");
    expect(await recall({ handle, query: "needle" })).toContain("needle");
  });
});
