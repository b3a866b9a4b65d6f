import type { FormatName } from "@turnfold/protocol";
import { describe, expect, test } from "vitest";
import { call, PATIENTLY, serverForTest } from "../api/requests.ts";
import { startScriptedUpstream } from "../api/scripted-upstream.ts";
import { DIALECTS } from "../formats/dialects.ts";
import type { TestServer } from "../support/api.ts";
import { erased, recordsOf, SECRET } from "./records.ts";

const OWN_KEY = { "x-api-key": "sk-own" };
const NAMED = { ...OWN_KEY, "x-turnfold-session": "s" };

async function setUp(store?: "redis") {
  const upstream = await startScriptedUpstream((response) => response.end("{}"));
  const env = { TURNFOLD_UPSTREAM_URL: upstream.url, TURNFOLD_ANTHROPIC_URL: new URL(upstream.url).origin };
  return {
    server: await serverForTest({ env, store, runJobs: false }),
    received: upstream.received,
    lastSent: () => JSON.parse(upstream.received.at(-1)!.body),
  };
}

const redact = (server: TestServer, id = "s") =>
  call(server, `POST /v1/sessions/${id}/redact`, { body: { text: SECRET } });

function historyIn(format: FormatName) {
  const dialect = DIALECTS[format];
  return [
    {
      role: "user",
      content: [
        { type: format === "openai-responses" ? "input_text" : "text", text: `The key is ${SECRET}` },
      ],
    },
    ...dialect.calls(["a"], { key: SECRET }),
    ...dialect.results(["a"], SECRET),
    ...dialect.reply("Done"),
    ...dialect.user("Thanks"),
  ];
}

const tools = [{ type: "function", name: "read", description: `Reads as ${SECRET}` }];
const APIS = [
  {
    path: "chat/completions",
    passed: ["embeddings"],
    body: {
      model: "gpt-4o",
      tools,
      user: SECRET,
      messages: [{ role: "system", content: SECRET }, ...historyIn("openai-chat")],
    },
  },
  {
    path: "responses",
    passed: ["responses/input_tokens", "responses/compact"],
    body: { model: "gpt-4o", tools, instructions: SECRET, input: historyIn("openai-responses") },
  },
  {
    path: "messages",
    passed: ["messages/count_tokens"],
    body: {
      model: "claude-sonnet-4-5",
      tools,
      system: [{ type: "text", text: SECRET }],
      messages: historyIn("anthropic"),
    },
  },
];

describe.each(APIS)("the proxy for $path", ({ path, passed, body }) => {
  test.each([NAMED, OWN_KEY])(
    "sends and stores none of a redacted text, with the headers %j",
    async (headers) => {
      const { server, lastSent } = await setUp();
      const id = (await call(server, `POST /v1/${path}`, { body, headers })).headers[
        "x-turnfold-session"
      ] as string;
      expect((await redact(server, id)).json.places).toBeGreaterThanOrEqual(5);
      const { entryCount } = (await call(server, `GET /v1/sessions/${id}`)).json;

      for (const route of [path, ...passed]) {
        await call(server, `POST /v1/${route}`, { body, headers });
        expect(lastSent(), route).toEqual(erased(body));
      }
      expect((await call(server, "GET /v1/sessions")).json.sessions).toMatchObject([{ id, entryCount }]);
      expect((await recordsOf(server.engine, "default", id)) + server.logs.join()).not.toContain(SECRET);
    },
  );
});

test("a request whose history the provider holds is passed on without the text", async () => {
  const { server, lastSent } = await setUp();
  await call(server, "PUT /v1/sessions/s", { body: {} });
  await redact(server);
  const body = { previous_response_id: "resp_1", input: `Use ${SECRET}` };
  await call(server, "POST /v1/responses", { body, headers: NAMED });
  expect(lastSent()).toEqual(erased(body));
});

test("signed thinking that held the text is left out, and other thinking stays", async () => {
  const { server, lastSent } = await setUp();
  const thinking = (text: string) => ({ type: "thinking", thinking: text, signature: "signed" });
  const said = { type: "text", text: "Done" };
  const inPlainText = [{ type: "text", text: "Only [redacted]" }];
  const replies = [[thinking(SECRET), said], [thinking(`Only ${SECRET}`)], [thinking("Harmless"), said]];
  const messages = replies.flatMap((content, turn) => [
    { role: "user", content: `Turn ${turn}` },
    { role: "assistant", content },
  ]);
  const sentFor = async (model: string) => {
    await call(server, "POST /v1/messages", { body: { model, messages }, headers: NAMED });
    return [1, 3, 5].map((index) => lastSent().messages[index].content);
  };
  await sentFor("claude-sonnet-4-5");
  await redact(server);
  expect(await sentFor("claude-sonnet-4-5")).toEqual([[said], inPlainText, replies[2]]);
  // A model that checks all that came before a signature refuses the later ones too.
  expect(await sentFor("claude-opus-9")).toEqual([[said], inPlainText, [said]]);
  expect((await call(server, "GET /v1/sessions/s")).json.entryCount).toBe(6);
});

test("without the store, no process sends a redacted session's request upstream", async () => {
  const { server, received } = await setUp("redis");
  const body = { messages: historyIn("anthropic") };
  const send = (to: TestServer, id: string, path = "messages") =>
    call(to, `POST /v1/${path}`, { body, headers: { ...OWN_KEY, "x-turnfold-session": id } });
  const running = await server.another({ runJobs: false });
  await send(running, "other");
  await send(server, "s");
  await redact(server);
  const startedLater = await server.another({ runJobs: false });
  await send(startedLater, "other");
  await expect.poll(() => running.engine.redactions.mayConcern("default", "s"), PATIENTLY).toBe(true);

  await server.redis!.kill();
  const { length } = received;
  for (const process of [server, running, startedLater])
    for (const path of ["messages", "messages/count_tokens"])
      expect((await send(process, "s", path)).status).toBe(503);
  expect(received).toHaveLength(length);
  expect((await send(running, "other")).headers["x-turnfold-bypassed"]).toBe("store_unavailable");
  expect((await send(running, "other", "messages/count_tokens")).status).toBe(200);
});

test("no refusal and no log line quotes the text", async () => {
  const { server } = await setUp();
  await call(server, "POST /v1/sessions/s/messages", {
    body: { format: "openai-chat", messages: [{ role: "user", content: "Hi" }], ids: [SECRET] },
  });
  const bodies = [
    { text: SECRET },
    { text: SECRET.repeat(300) },
    { text: [SECRET] },
    `{"text": ${SECRET}}`,
    { text: "user" },
  ];
  for (const body of bodies) {
    const { status, text } = await call(server, "POST /v1/sessions/s/redact", { body });
    expect(status).toBe(400);
    expect(text + server.logs.join()).not.toContain(SECRET.slice(0, 9));
  }
  expect((await redact(server, "missing")).status).toBe(404);
});
