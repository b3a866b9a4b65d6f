/** Claude Code's gateway protocol, spoken by the Anthropic SDK. Claude Code itself is not run. */
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { readUnforkedLog } from "../adapters/world.ts";
import { pageText, PROMPT, SECRET } from "../adapters/reading-task.ts";
import { countCacheMarkers, type Reply, type StandInRequest } from "../support/stand-in.ts";
import { LAST_WORDS, remarkingModel } from "./book-task.ts";
import {
  type AgentTool,
  API_VERSION,
  BETAS,
  connect,
  type Message,
  readTool,
  SETTINGS,
  startAgent,
  SYSTEM_BLOCKS,
} from "./claude-code-agent.ts";
import {
  expectFoldsAndSummary,
  expectUsageTaken,
  type ProxyWorld,
  refusalsOf,
  startProxyWorld,
  WINDOW,
} from "./proxy-world.ts";

const SESSION = "5f0c2f4e-8a51-4a0e-9d0b-3c7e6b1d2a90";
const RECALL = "mcp__turnfold__recall";
const LIMITED = { maxContextTokens: WINDOW - 2000 };
const readPage = readTool((path) => pageText(path, 3));

const messagesOf = ({ body }: StandInRequest) => body.messages as Message[];

async function recallOverMcp({ server, key }: ProxyWorld): Promise<AgentTool> {
  const mcp = new Client({ name: "an-agent", version: "1.0.0" });
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await mcp.connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
  onTestFinished(() => mcp.close());
  const { name, description, inputSchema } = (await mcp.listTools()).tools[0]!;
  return {
    definition: { name: `mcp__turnfold__${name}`, description, input_schema: inputSchema },
    async run(input) {
      const { content } = await mcp.callTool({ name, arguments: input });
      return content.map((block) => (block.type === "text" ? block.text : "")).join("");
    },
  };
}

/** Knows only what its context says: the handle from the summary, and the entry from the search. */
function recallSecret({ text, turns }: StandInRequest): Reply {
  const handle = /handle "([^"]+)"/.exec(text)?.[1];
  const last = turns.at(-1)!;
  const recall = (input: object) => ({ toolCalls: [{ name: RECALL, input: { handle, ...input } }] });
  if (last.role !== "tool") return recall({ query: "lighthouse keeper hid" });
  const hit = last.text.split("\n").find((line) => line.includes('"role":"tool"'));
  if (hit) return recall({ entryId: (JSON.parse(hit) as { entryId: string }).entryId });
  return /^The lighthouse keeper hid (.*)\.$/m.exec(last.text)?.[1] ?? last.text;
}

test("an agent with the MCP tool is folded by default, is forwarded faithfully, and recalls", async () => {
  const world = await startProxyWorld(LIMITED, { reply: remarkingModel(14) }, { needsKey: true });
  const { provider } = world;
  const agent = startAgent(connect(world, SESSION), [readPage, await recallOverMcp(world)]);
  expect(await agent.say(PROMPT)).toBe(LAST_WORDS);
  expect(agent.sessions.size).toBe(1);
  const session = [...agent.sessions][0]!;
  await expectFoldsAndSummary(world, provider.agentRequests);
  await expectUsageTaken(world, session, provider.agentRequests.at(-1)!);

  provider.options.reply = recallSecret;
  expect(await agent.say("What was hidden?")).toBe(SECRET);

  expect(refusalsOf(world)).toEqual([]);
  await readUnforkedLog(world.turnfold, session);
  for (const request of provider.requests) {
    const { messages: _messages, ...fields } = request.body;
    expect(fields).toEqual({ ...SETTINGS, stream: true, system: SYSTEM_BLOCKS, tools: agent.prompt().tools });
    expect(request).toMatchObject({
      path: "/v1/messages?beta=true",
      headers: { "anthropic-beta": BETAS.join(","), "anthropic-version": API_VERSION },
    });
    expect(JSON.stringify(request.headers)).not.toContain(world.key);
    expect(countCacheMarkers({ messages: messagesOf(request).slice(-1) })).toBe(1);
  }
  // The stand-in refuses thinking whose past has changed. What was thought since the last fold must stay.
  const thinksAfterFold = ({ text, turns }: StandInRequest) =>
    text.includes("<journal>") && turns.some(({ reasoning }) => reasoning);
  expect(provider.requests.some(thinksAfterFold)).toBe(true);
});

test("a shortened message carries a cache marker only while the caller's does", async () => {
  const world = await startProxyWorld(LIMITED, { reply: remarkingModel(2) });
  const { provider } = world;
  const hugePage = pageText("page-2", 30);
  const read = readTool((path) => (path === "page-2" ? hugePage : "A blank page."));
  const agent = startAgent(connect(world, SESSION), [read]);
  for (const words of [PROMPT, "Thanks.", "Anything else?", "Good."]) await agent.say(words);

  expect(refusalsOf(world)).toEqual([]);
  const shortened = provider.requests.slice(2).map((request) => {
    const message = messagesOf(request).find((each) => JSON.stringify(each).includes("On page-2 the tide"))!;
    expect(JSON.stringify(message).length).toBeLessThan(hugePage.length);
    return countCacheMarkers({ messages: [message] });
  });
  expect(shortened).toEqual([1, 1, 0, 0]);
});

test("a sub-agent has a session of its own, and a call for a title disturbs nothing", async () => {
  const main = remarkingModel(10);
  const sub = remarkingModel(2);
  const world = await startProxyWorld(
    { ...LIMITED, fold: true },
    {
      reply: ({ body, text }) => (body.tools ? (text.includes("Check the index") ? sub : main)() : "A title"),
    },
  );
  const { provider, turnfold } = world;
  const client = connect(world, SESSION);
  const subAgent = startAgent(connect(world, SESSION, "a7c41e9"), [readTool(() => "An index page.")]);
  const titleRequest = {
    model: "claude-haiku-5-5",
    max_tokens: 100,
    system: [SYSTEM_BLOCKS[0]!, { type: "text" as const, text: "Give this conversation a title." }],
    messages: [{ role: "user" as const, content: PROMPT }],
  };
  const agent = startAgent(client, [
    {
      ...readPage,
      async run(input) {
        if (input.path === "page-8") await subAgent.say("Check the index.");
        if (input.path === "page-9") await client.beta.messages.create(titleRequest);
        return readPage.run(input);
      },
    },
  ]);
  await client.beta.messages.create(titleRequest);
  expect(await agent.say(PROMPT)).toBe(LAST_WORDS);

  expect(refusalsOf(world)).toEqual([]);
  expect([agent.sessions.size, subAgent.sessions.size]).toEqual([1, 1]);
  const [[session], [subSession]] = [[...agent.sessions], [...subAgent.sessions]];
  expect(subSession).not.toBe(session);
  const logOf = async (id: string) => JSON.stringify(await turnfold.entries(id, { limit: 1000 }));
  expect(await logOf(session!)).not.toContain("An index page.");
  expect(await logOf(subSession!)).toContain("An index page.");

  const titles = provider.requests.filter(({ body }) => !body.tools);
  expect(titles.map(({ body }) => body)).toEqual([titleRequest, titleRequest]);
  const subRequests = provider.requests.filter(({ text }) => text.includes("Check the index"));
  expect(subRequests.map((request) => messagesOf(request).length)).toEqual([1, 3, 5]);
  // A fold from before the title call still stands after it.
  const mainRequests = provider.requests.filter((each) => ![...titles, ...subRequests].includes(each));
  expect(mainRequests.slice(8).map(({ text }) => text.includes(SECRET))).toEqual([false, false, false]);
  expect(await turnfold.status(session!)).toMatchObject({ model: SETTINGS.model });
});

test("system messages arrive as they were sent, and the newest effort level outlasts folds", async () => {
  const world = await startProxyWorld({ ...LIMITED, fold: true }, {});
  const { provider } = world;
  const agent = startAgent(connect(world, SESSION), [readPage]);
  const reminder: Message = { role: "system", content: [{ type: "text", text: "Plan mode is off." }] };
  const effortOf = (effort: "low" | "max"): Message => ({
    role: "system",
    content: [],
    output_config: { effort },
  });
  await agent.say("Hello.", reminder);
  await agent.say("Think hard.", effortOf("max"));
  provider.options.reply = remarkingModel(6);
  await agent.say(PROMPT, effortOf("low"));

  expect(refusalsOf(world)).toEqual([]);
  const sent = provider.requests.map(messagesOf);
  expect(sent.slice(0, 3).map((messages) => messages.at(-1))).toEqual([
    reminder,
    effortOf("max"),
    effortOf("low"),
  ]);
  expect((await world.turnfold.usage()).folds).toBeGreaterThanOrEqual(2);
  expect(sent.at(-1)!.filter(({ role }) => role === "system")).toEqual([effortOf("low")]);
  expect(sent.at(-1)![1]).toEqual(effortOf("low"));
});

test("a refusal keeps the provider's words, by which the client decides how to try again", async () => {
  const world = await startProxyWorld({}, {});
  const agent = startAgent(connect(world, SESSION), [readPage]);
  const message = "context_management: Extra inputs are not permitted";
  world.provider.failNext({ status: 400, message });
  await expect(agent.say(PROMPT)).rejects.toMatchObject({
    status: 400,
    error: { type: "error", error: { type: "invalid_request_error", message } },
  });
  expect(world.provider.requests).toHaveLength(1);
});

test("count_tokens gets the provider's count, and starts no session", async () => {
  const world = await startProxyWorld({}, {});
  const { provider, turnfold } = world;
  const request = {
    model: SETTINGS.model,
    system: SYSTEM_BLOCKS,
    messages: [{ role: "user" as const, content: PROMPT }],
  };
  const count = await connect(world, SESSION).beta.messages.countTokens({ ...request, betas: BETAS });

  expect(provider.requests).toMatchObject([
    {
      path: "/v1/messages/count_tokens?beta=true",
      headers: { "anthropic-beta": expect.stringContaining(BETAS.join(",")) },
      body: request,
      inputTokens: count.input_tokens,
    },
  ]);
  expect((await turnfold.list()).sessions).toEqual([]);
});

test("pings arrive while the model has said nothing yet", async () => {
  const world = await startProxyWorld({}, { keepAliveMs: 30_000 });
  const response = await connect(world, SESSION)
    .beta.messages.create({ ...SETTINGS, messages: [{ role: "user", content: PROMPT }], stream: true })
    .asResponse();
  expect(response.headers.get("content-type")).toMatch(/^text\/event-stream/);
  let received = "";
  for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
    received += text;
    if (received.split("\n\n").length > 3) break;
  }
  expect(received).toMatch(/^(event: ping\ndata: {"type":"ping"}\n\n){3}/);
  expect(received).not.toContain("message_start");
  await expect.poll(() => world.provider.requests[0]!.hungUp).toBe(true);
});
