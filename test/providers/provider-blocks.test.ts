import { BRIDGE_TEXT, findCutPoints } from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import type { ContextPlan, FormatName, Message } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { assistant, ID, user, words } from "../engine/harness.ts";
import { repaired } from "../formats/format-steps.ts";
import { followRecipe } from "../histories/follow-recipe.ts";
import { findRejection } from "../support/stand-in.ts";
import { noise } from "./media.ts";
import { chat, startSession } from "./start-session.ts";

const reply = (...content: object[]): Message => ({ role: "assistant", content });
const use = (id: string, rest = {}) => ({ type: "tool_use", id, name: "read", input: {}, ...rest });
const answer = (id: string): Message => ({
  role: "user",
  content: [{ type: "tool_result", tool_use_id: id, content: "Text." }],
});
const cutPoints = (format: FormatName, messages: Message[]) =>
  findCutPoints(messages.map((message) => formatNamed(format).view(message)));

describe("a call that the provider runs", () => {
  const run = { type: "server_tool_use", id: "srv", name: "code_execution", input: {} };
  const ran = { type: "code_execution_tool_result", tool_use_id: "srv", content: { stdout: "42" } };
  const caller = { type: "code_execution_20250825", tool_id: "srv" };
  const program = [
    user("Go."),
    reply(run, use("a", { caller })),
    answer("a"),
    reply(use("b", { caller })),
    answer("b"),
  ];

  it("stays with a result that follows the caller's own results", () => {
    const mixed = [user("Go."), reply(run, use("a")), answer("a"), reply(ran), user("Next.")];
    expect(cutPoints("anthropic", mixed)).toEqual([0, 1, 4]);
  });

  it("stays with the calls that it makes, also before it has ended", () => {
    expect(cutPoints("anthropic", program)).toEqual([0, 1]);
    const child = (call_id: string) => [
      {
        type: "function_call",
        call_id,
        name: "read",
        arguments: "{}",
        caller: { type: "program", caller_id: "p" },
      },
      { type: "function_call_output", call_id, output: "Text." },
    ];
    const items = [
      user("Go."),
      { type: "program", call_id: "p", code: "run()" },
      ...child("a"),
      ...child("b"),
    ];
    expect(cutPoints("openai-responses", items)).toEqual([0, 1]);
  });

  it("leaves no orphan in a context that was cut inside it before", () => {
    const orphans = [user("Summary."), ...program.slice(3), reply(ran)];
    expect(findRejection("anthropic", orphans)).toMatch("server_tool_use");
    const context = repaired(formatNamed("anthropic"), orphans);
    expect(findRejection("anthropic", context)).toBeUndefined();
    expect(JSON.stringify(context.at(-1))).toContain("42");
  });
});

describe.each<[string, "anthropic" | "openai-responses", Message[], Message[]]>([
  [
    "a Responses item",
    "openai-responses",
    [],
    [{ type: "compaction", encrypted_content: noise(9000).toString("base64") }],
  ],
  [
    "a signed block",
    "anthropic",
    [],
    [reply({ type: "compaction", content: words(1500), signature: "signed" })],
  ],
  [
    "a block inside a tool turn",
    "anthropic",
    [user("Go.")],
    [reply({ type: "compaction", content: words(1500) }, use("a")), answer("a")],
  ],
])("the provider's own compaction, as %s", (_name, format, before, held) => {
  it("stays first and whole through two compactions", async () => {
    const { sync, entries } = await startSession(format);
    const history = [...before, ...held, ...chat(format, 14), user("Next.")];
    const first = await sync(history);
    expect(followRecipe(history, (await sync(history, { reply: "plan" })) as unknown as ContextPlan)).toEqual(
      first.messages,
    );

    const more = [assistant("Fine."), ...chat(format, 10, 14), user(words(30_000))];
    const second = await sync([...first.messages, ...more]);
    for (const { messages } of [first, second]) {
      expect(messages.slice(0, held.length)).toEqual(held);
      expect(messages[held.length]?.content).toContain("summarized here");
      expect(findRejection(format, messages)).toBeUndefined();
    }
    expect(await entries("compaction")).toHaveLength(2);
    expect(await entries("message")).toHaveLength(history.length + more.length);
  });
});

describe("changes to the tools", () => {
  const change = (type: string, name: string) => ({ type, tool: { type: "tool_reference", name } });
  const system = (...content: object[]): Message[] => [
    user("Change them."),
    { role: "system", content },
    assistant("Done."),
  ];
  const [added, removed] = [change("tool_addition", "deploy"), change("tool_removal", "deploy")];
  const tools = {
    type: "additional_tools",
    role: "developer",
    tools: [{ type: "function", name: "deploy" }],
  };
  const update = (effort: string) => ({ type: "configuration_update", reasoning: { effort } });

  it.each<["anthropic" | "openai-responses", Message[], Message[]]>([
    [
      "anthropic",
      Array.from({ length: 5 }, () => [...system(added), ...system(removed)]).flat(),
      [{ role: "system", content: [added, removed, added, removed] }],
    ],
    [
      "openai-responses",
      [user("Go."), tools, update("low"), assistant("Done."), update("high")],
      [tools, update("low"), { type: "message", ...assistant(BRIDGE_TEXT) }, update("high")],
    ],
  ])("follow each summary in %s, and are known when sent back", async (format, changes, carried) => {
    const { sync, entries } = await startSession(format);
    const history = [...changes, ...chat(format, 14), user("Next.")];
    const more = [assistant("Fine."), ...chat(format, 10, 14), user("Last.")];
    const first = await sync(history);
    const second = await sync([...first.messages, ...more]);
    for (const { messages, warnings } of [first, second]) {
      expect(messages.slice(1, 1 + carried.length)).toEqual(carried);
      expect(findRejection(format, messages)).toBeUndefined();
      expect(warnings).toEqual([]);
    }
    expect(await entries("compaction")).toHaveLength(2);
    expect(await entries("message")).toHaveLength(history.length + more.length);
  });

  it("may be followed by a kept part that opens with a system message", async () => {
    const { sync, sessions, entries } = await startSession("anthropic");
    await sync([...system(added), ...chat("anthropic", 5), ...system(removed), user("Next.")]);
    await sessions.compact(ID, { firstKeptEntryId: (await entries("message")).at(-3)!.id });
    const { messages } = await sessions.context(ID);
    expect(messages.slice(1, 3).map(({ content }) => content)).toEqual([[added], [removed]]);
    expect(findRejection("anthropic", messages)).toBeUndefined();
  });

  it("may come in a system message that only sets options", async () => {
    const { sync } = await startSession("anthropic");
    const history = [user("Go."), { role: "system", output_config: { effort: "low" } }];
    expect((await sync(history)).messages).toEqual(history);
  });
});

it("keeps an unknown block, does not count its data as text, and says when a summary replaces it", async () => {
  const { sync, sessions } = await startSession("openai-chat");
  const history = [
    { role: "user", content: [{ type: "hologram", data: noise(300_000).toString("base64") }] },
    assistant("Seen."),
  ];
  const context = await sync(history);
  expect(context).toMatchObject({ messages: history, warnings: [] });
  expect(context.tokens).toBeLessThan(2000);

  await sync([...history, ...chat("openai-chat", 6)]);
  await sessions.compact(ID);
  expect((await sessions.context(ID)).warnings).toEqual(["unknown_content_removed"]);
});
