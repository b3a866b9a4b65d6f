import { createClient, createContextKeeper } from "@turnfold/client";
import { type Message, TurnfoldError } from "@turnfold/protocol";
import { checksPrefix, withoutSignedReasoning } from "@turnfold/protocol/signed-reasoning";
import OpenAI from "openai";
import { describe, expect, it, onTestFinished } from "vitest";
import { startWorld } from "../adapters/world.ts";
import { ID, user, words } from "../engine/harness.ts";
import { type StandInOptions, startStandIn } from "../support/stand-in.ts";
import { chat, startSession } from "./start-session.ts";

const CHECKING = "anthropic/claude-sonnet-5.5";
const thinking = { type: "thinking", thinking: "Hm.", signature: "signed" };

it.each<[string | undefined, boolean]>([
  ["claude-sonnet-4-5", false],
  ["us.anthropic.claude-sonnet-4-20250514-v1:0", false],
  ["claude-3-7-sonnet-latest", false],
  ["claude-opus-5", false],
  ["claude-opus-5-20260301", false],
  ["claude-fable-5-1", true],
  [CHECKING, true],
  ["gemini-3.8-flash", false],
  ["team-alias", true],
  [undefined, true],
])("knows whether %s checks its prefix", (model, checks) => {
  expect(checksPrefix(model)).toBe(checks);
});

/** An agent on the real OpenAI SDK, with Claude behind a gateway. */
async function startAgent(gatewayThinking: StandInOptions["gatewayThinking"], model = CHECKING) {
  const standIn = await startStandIn({ gatewayThinking });
  onTestFinished(() => standIn.close());
  const openai = new OpenAI({ baseURL: standIn.url, apiKey: "unused", maxRetries: 0 });
  const { sessions } = await startSession("openai-chat");
  const history: Message[] = [];
  const talk = async (turns: number, client = sessions) => {
    const keeper = createContextKeeper({ client, sessionId: ID, format: "openai-chat", onUnavailable() {} });
    for (let turn = 0; turn < turns; turn++) {
      history.push(user(`Question ${history.length}. ${words(2000)}`));
      const { choices } = await keeper.run({ messages: history, model }, ({ messages }) =>
        openai.chat.completions.create({ model: CHECKING, messages: messages as never }),
      );
      history.push({ ...choices[0]!.message });
    }
  };
  return { standIn, sessions, talk };
}

describe.each(["thinking_blocks", "reasoning_details"] as const)(
  "Claude behind a gateway with %s",
  (field) => {
    it("is sent only what was signed since the compaction", async () => {
      const { standIn, sessions, talk } = await startAgent(field);
      await talk(8);
      expect(standIn.rejections).toEqual([]);
      expect(await sessions.context(ID)).toMatchObject({ compacted: true, warnings: ["reasoning_removed"] });
      expect(JSON.stringify(standIn.requests.at(-1)!.body)).toContain(field);
    });

    it("recovers when a model that was not thought to check does", async () => {
      const { standIn, talk } = await startAgent(field, "claude-sonnet-4-5");
      await talk(12);
      expect(standIn.rejections.map(({ message }) => message)).toEqual([
        expect.stringContaining("different conversation"),
      ]);
    });

    it("accepts the request of a replica that knows no cut while Turnfold is away", async () => {
      const { standIn, talk } = await startAgent(field);
      await talk(7);
      const away = createClient({
        baseUrl: standIn.origin,
        maxRetries: 0,
        fetch: () => Promise.reject(new TypeError("fetch failed")),
      });
      await talk(1, away);
      expect(standIn.rejections).toEqual([]);
      expect(standIn.requests.at(-1)!.turns).toHaveLength(15);
    });
  },
);

it("tries again without signed thinking if Turnfold is away and another replica has moved the cut", async () => {
  const { standIn, sessions, talk } = await startAgent("thinking_blocks");
  let isAway = false;
  const replica: typeof sessions = {
    ...sessions,
    sync: (...request) =>
      isAway ? Promise.reject(new TurnfoldError("store_unavailable", "Away")) : sessions.sync(...request),
  };
  await talk(2, replica);
  await talk(6);
  isAway = true;
  await talk(1, replica);
  expect(standIn.requests.slice(-3).map(({ status }) => status)).toEqual([200, 400, 200]);
});

it("recovers in the proxy too", async () => {
  const { standIn, server } = await startWorld();
  const reply = {
    role: "assistant",
    content: "Hello.",
    thinking_blocks: [{ ...thinking, signature: "stand-in:elsewhere" }],
  };
  const proxy = new OpenAI({
    baseURL: `${server.url}/v1/sessions/${ID}`,
    apiKey: "unused",
    maxRetries: 0,
  });
  const { response } = await proxy.chat.completions
    .create({
      model: CHECKING,
      messages: [user("Hi."), reply, user("Well?")] as never,
    })
    .withResponse();
  expect(response.headers.get("x-turnfold-warnings")).toBe("reasoning_removed");
  expect(standIn.requests.map(({ status }) => status)).toEqual([400, 200]);
});

it("asks for one more try after a refusal, and no second", async () => {
  const { sync, sessions } = await startSession("anthropic");
  const history = [
    user("Hi."),
    { role: "assistant", content: [thinking, { type: "text", text: "Hello." }] },
    user("Well?"),
  ];
  const error = { status: 400, message: "messages.1.content.0: Invalid `signature` in `thinking` block" };
  for (const willRetry of [true, false]) {
    const { version } = await sync(history);
    expect(await sessions.overflow(ID, { error, contextVersion: version })).toEqual({
      willRetry,
      kind: "stale_reasoning",
    });
  }
  expect((await sync(history)).messages[1]).toEqual({
    role: "assistant",
    content: [{ type: "text", text: "Hello." }],
  });
});

it.each([
  ["claude-sonnet-4-5", true],
  ["claude-sonnet-5-5", false],
])("keeps the newest reply's thinking for %s inside a tool turn: %s", async (model, keeps) => {
  const { sync } = await startSession("anthropic", { model });
  const call = { type: "tool_use", id: "a", name: "read", input: {} };
  const { messages, compacted } = await sync([
    ...chat("anthropic", 14),
    user("Read it."),
    { role: "assistant", content: [thinking, call] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: "Text." }] },
  ]);
  expect(compacted).toBe(true);
  expect(messages.at(-2)?.content).toEqual(keeps ? [thinking, call] : [call]);
});

it("leaves the signatures that Gemini needs", () => {
  const details = [{ type: "reasoning.encrypted", data: "sealed", format: "google-gemini-v1" }];
  const reply = { role: "assistant", content: "Hello.", reasoning_details: details };
  expect(withoutSignedReasoning("openai-chat", reply)).toBe(reply);
});
