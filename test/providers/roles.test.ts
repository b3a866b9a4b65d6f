import { BRIDGE_TEXT, MISSING_RESULT_TEXT } from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import type { ContextPlan } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { assistant, calling, ID, result, turns, user, words } from "../engine/harness.ts";
import { DIALECTS } from "../formats/dialects.ts";
import { followRecipe } from "../histories/follow-recipe.ts";
import { findRejection } from "../support/stand-in.ts";
import { png } from "./media.ts";
import { chat, startSession } from "./start-session.ts";

const MISTRAL = "mistral-small-latest";
const history = [...chat("openai-chat", 14), user("And now?")];

describe("a server that demands alternating roles", () => {
  it.each([MISTRAL, "house-model", undefined])("takes a compacted chat for the model %s", async (model) => {
    const { sync } = await startSession("openai-chat", { model });
    const { messages, compacted } = await sync(history);
    expect(compacted).toBe(true);
    expect(findRejection("openai-chat", messages, MISTRAL)).toBeUndefined();
    expect(findRejection("openai-chat", messages.toSpliced(1, 1), MISTRAL)).toMatch("must alternate");
  });

  it.each(["anthropic", "openai-responses", "generic"] as const)(
    "has them alternate in %s",
    async (format) => {
      const { sync } = await startSession(format, { model: "gemma-3-27b" });
      const { messages, compacted } = await sync([...chat(format, 14), ...DIALECTS[format].user("And now?")]);
      expect(compacted).toBe(true);
      expect(messages.map((message) => formatNamed(format).view(message).role).join()).toMatch(
        /^(user,assistant,)+user$/,
      );
    },
  );

  it("takes a placeholder result, and a result that came out of turn", async () => {
    const { sync } = await startSession("openai-chat", { model: MISTRAL });
    const context = await sync([
      user("Go."),
      calling("a"),
      user("Stop."),
      assistant("Stopped."),
      result("a", "late"),
      user("Well?"),
    ]);
    expect(context.messages[2]).toMatchObject({ content: MISSING_RESULT_TEXT });
    expect(findRejection("openai-chat", context.messages, MISTRAL)).toBeUndefined();
    expect(context.warnings).toEqual(["messages_repaired"]);
  });

  it("takes the user's pictures that a fold keeps ahead of the summary", async () => {
    const { sync } = await startSession("openai-chat", { model: MISTRAL });
    const picture = (side: number) => ({
      role: "user",
      content: [{ type: "image_url", image_url: { url: `data:image/png;base64,${png(side, side)}` } }],
    });
    const pictures = [picture(64), assistant("Seen."), picture(96), assistant("Seen too.")];
    const tools = [{ type: "function", function: { name: "recall" } }];
    const { messages } = await sync([...pictures, ...turns(14), user("And now?")], { tools });
    expect(messages.slice(0, 3)).toEqual([picture(64), assistant(BRIDGE_TEXT), picture(96)]);
    expect(findRejection("openai-chat", messages, MISTRAL)).toBeUndefined();
  });

  it("gets the same from a plan, and may send the context back", async () => {
    const { sync, entries } = await startSession("openai-chat");
    const { messages } = await sync(history);
    const plan = (await sync(history, { reply: "plan" })) as unknown as ContextPlan;
    expect(followRecipe(history, plan)).toEqual(messages);

    const next = [assistant("This."), user("Thanks.")];
    expect((await sync([...messages, ...next])).messages).toEqual([...messages, ...next]);
    expect((await entries("message")).map(({ message }) => message)).toEqual([...history, ...next]);
  });

  it.each(["gpt-5", "claude-sonnet-4-5"])("is not what %s is taken for", async (model) => {
    const { sync } = await startSession("openai-chat", { model });
    const { messages, compacted } = await sync(history);
    expect(compacted).toBe(true);
    expect(messages).not.toContainEqual(assistant(BRIDGE_TEXT));
  });
});

it("writes no half of a surrogate pair", async () => {
  const { sync, sessions, entries } = await startSession("openai-chat");
  const broken = "Never deploy on Fridays \ud83d";
  await sync([user(broken), assistant("Noted."), ...chat("openai-chat", 6)]);
  const { summary } = await sessions.compact(ID);
  expect(summary).toContain("Never deploy on Fridays \ufffd");
  expect((await entries("message"))[0]).toMatchObject({ message: user(broken) });

  await sessions.append(ID, {
    format: "openai-chat",
    messages: [result("stray", broken), user(broken + words(20_000))],
  });
  const context = await sessions.context(ID);
  expect(context.warnings).toEqual(["messages_shortened", "messages_repaired"]);
  expect(findRejection("openai-chat", context.messages)).toBeUndefined();
});
