import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Anthropic from "@anthropic-ai/sdk";
import { createClient, type Message, type Sessions } from "@turnfold/client";
import { turnfoldMiddleware } from "@turnfold/client/anthropic";
import { openTurnfold } from "@turnfold/embedded";
import { describe, expect, it, onTestFinished } from "vitest";
import { assistant, call, prose, serverForTest, serverWithModel, user } from "../api/requests.ts";
import { startScriptedUpstream } from "../api/scripted-upstream.ts";
import { runCommand } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";

const [TWEET, REPLY] = ["1790123456789012345", "1790123456789099999"];
const FIELD = `"tweet_id":${TWEET}`;
const settings = { compaction: { keepRecentTokens: 100 } };

const exchange = (id: string, digits = TWEET): Message[] => [
  user("Read the tweet."),
  {
    role: "assistant",
    content: [{ type: "tool_use", id, name: "get_tweet", input: { tweet_id: BigInt(digits) } }],
  },
  { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: `{"reply_id": ${REPLY}}` }] },
  assistant(prose(id, 1500)),
];
const ending = [user(prose("last", 150)), assistant("Done.")];

const jsonOf = (value: unknown): string =>
  JSON.stringify(value, (_key, item) => (typeof item === "bigint" ? `<${item}>` : item)).replace(
    /"<(\d+)>"/g,
    "$1",
  );

const KINDS: Record<string, () => Promise<Sessions>> = {
  "over HTTP": async () => createClient({ baseUrl: (await serverForTest()).url }),
  async "in process"() {
    const turnfold = await openTurnfold({ memory: true, env: {} });
    onTestFinished(() => turnfold.close());
    return turnfold;
  },
};

describe("a large integer keeps its digits", () => {
  it.each(Object.entries(KINDS))("%s, in contexts, exports, imports and the journal", async (_kind, open) => {
    const sessions = await open();
    await sessions.configure("a", { settings, metadata: { tweet_id: BigInt(TWEET) } });
    await sessions.append("a", { format: "anthropic", messages: [...exchange("t1"), ...ending] });
    expect(JSON.stringify(await sessions.list())).toContain(FIELD);
    expect(JSON.stringify(await sessions.context("a"))).toContain(FIELD);

    const exported = await text(await sessions.export("a"));
    expect(exported).toContain(`"arguments":{${FIELD}}`);
    await sessions.import("b", exported);
    expect(JSON.stringify(await sessions.context("b"))).toContain(FIELD);

    const { summary } = await sessions.compact("a");
    expect(summary).toContain(TWEET);
    expect(summary).not.toMatch(new RegExp(`digits|${Number(TWEET)}|${Number(REPLY)}`));
  });

  it.each(BEHAVIOR_STORES)("on %s, for another process and for the summarizer", async (store) => {
    const { server, model } = await serverWithModel({ store });
    const send = (digits: string) =>
      call(server, "POST /v1/sessions/a/context", {
        body: jsonOf({ format: "anthropic", settings, messages: [...exchange("t1", digits), ...ending] }),
      });
    // These two are one number to a double, so the second request is an edit only if digits are compared.
    await send("1790123456789012346");
    await send(TWEET);
    const other = await server.another({ runJobs: false });
    expect((await call(other, "GET /v1/sessions/a/context")).text).toContain(FIELD);
    await call(other, "POST /v1/sessions/a/compact");
    expect(model.summaryRequests[0]!.text).toMatch(new RegExp(`tweet_id\\W+${TWEET}`));
  });

  it("through the proxy, in a message that is shortened", async () => {
    const upstream = await startScriptedUpstream((response) => response.end("{}"));
    const server = await serverForTest({ config: { upstream: { baseUrl: upstream.url } } });
    await call(server, "PUT /v1/sessions/a", { body: { contextWindow: 4000 } });
    const toolCall = { id: "c", type: "function", function: { name: "get_tweet", arguments: "{}" } };
    const messages = [
      user("Read the tweet."),
      { role: "assistant", content: null, tool_calls: [toolCall] },
      { role: "tool", tool_call_id: "c", content: prose("long", 8000), tweet_id: BigInt(TWEET) },
    ];
    const body = jsonOf({ model: "agent", messages });
    await call(server, "POST /v1/sessions/a/chat/completions", { body });
    expect(upstream.received[0]!.body.length).toBeLessThan(body.length / 2);
    expect(upstream.received[0]!.body).toContain(FIELD);
  });

  it("through an SDK, from what the client returned", async () => {
    const upstream = await startScriptedUpstream((response) =>
      response.writeHead(200, { "content-type": "application/json" }).end("{}"),
    );
    const client = createClient({ baseUrl: (await serverForTest()).url });
    await client.append("a", { format: "anthropic", messages: exchange("t1").slice(0, 3) });
    const messages = (await client.context("a")).messages as unknown as Anthropic.MessageParam[];
    const middleware = [turnfoldMiddleware({ client, sessionId: "b" })];
    const anthropic = new Anthropic({ baseURL: upstream.url, apiKey: "k", middleware });
    await anthropic.messages.create({ model: "agent", max_tokens: 10, messages });
    expect(upstream.received[0]!.body).toContain(FIELD);
  });

  it("in the file that the command writes", async () => {
    const messages = [...exchange("t0", REPLY), ...exchange("t1", REPLY), ...exchange("t2").slice(0, 3)];
    const cwd = scratchFolder({ "chat.json": jsonOf(messages) });
    const run = await runCommand(["compact", "chat.json", "--keep", "200", "--out", "out.json"], { cwd });
    expect(run.code).toBe(0);
    expect(readFileSync(join(cwd, "out.json"), "utf8")).toMatch(new RegExp(`"tweet_id": ?${TWEET}`));
  });
});
