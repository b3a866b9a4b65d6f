import { BRIDGE_TEXT } from "@turnfold/core";
import { createContextKeeper, createRecallTool, type KeeperOptions, type Message } from "@turnfold/client";
import { describe, expect, it, vi } from "vitest";
import { pageText } from "../adapters/reading-task.ts";
import { readUnforkedLog, SESSION, startWorld, WINDOW } from "../adapters/world.ts";
import { assistant, chat, conversation, user } from "./conversation.ts";
import { clientOverBadNetwork } from "./network.ts";

const system = (content: string): Message => ({ role: "system", content });
const OVERFLOW = Object.assign(new Error("Your input exceeds the context window of this model."), {
  status: 400,
  code: "context_length_exceeded",
});

async function start(options: Partial<KeeperOptions> = {}) {
  const world = await startWorld();
  const { client, network } = clientOverBadNetwork(world.server.url);
  const sync = vi.spyOn(client, "sync");
  const onUnavailable = vi.fn<(error: Error) => void>();
  // A new keeper for each step, as in a backend that builds its agent for each request.
  const keeper = () =>
    createContextKeeper({
      client,
      sessionId: SESSION,
      format: "openai-chat",
      contextWindow: WINDOW,
      onUnavailable,
      ...options,
    });
  const prepare = (...messages: Message[]) => keeper().prepare({ messages });
  const stored = async () => (await client.context(SESSION)).messages;
  return {
    ...world,
    client,
    network,
    keeper,
    prepare,
    stored,
    onUnavailable,
    lastSent: () => sync.mock.lastCall?.[1],
  };
}

describe("what is sent", () => {
  it("is the system messages and what is new, with the last call's usage", async () => {
    const { prepare, lastSent } = await start();
    const first = await prepare(system("Monday"), user("One"));
    first.reportUsage({ prompt_tokens: 3000, completion_tokens: 5 });

    const second = await prepare(
      system("Tuesday"),
      system("Be brief"),
      user("One"),
      assistant("Two"),
      user("Three"),
    );

    expect(lastSent()).toMatchObject({
      messages: [system("Tuesday"), system("Be brief"), assistant("Two"), user("Three")],
      after: first.plan?.cursor,
      contextVersion: first.plan?.version,
    });
    expect(second.plan?.tokens).toBeGreaterThan(3000);
  });

  it("follows a message that the caller has changed in place", async () => {
    const { prepare, stored } = await start();
    const block = { type: "text", text: "One" };
    const history = [{ role: "user", content: [block] }, assistant("Two")];
    await prepare(...history);

    block.text = "Uno";
    await prepare(...history, user("Three"));

    expect(await stored()).toEqual([...history, user("Three")]);
  });

  it("keeps a later system message in its place", async () => {
    const { prepare, stored } = await start();
    await prepare(system("First"), user("One"));
    const history = [system("First"), user("One"), system("Later"), user("Two")];

    await prepare(...history);

    expect(await stored()).toEqual(history);
  });

  it("is the whole history again once the server has lost the session", async () => {
    const { client, prepare, stored } = await start();
    await prepare(user("One"));
    await client.delete(SESSION);

    await prepare(user("One"), assistant("Two"));

    expect(await stored()).toEqual([user("One"), assistant("Two")]);
  });

  it("gives concurrent branches their own contexts", async () => {
    const { prepare } = await start();
    const trunk = conversation(5);
    await prepare(...trunk);
    const branches = [[assistant("Left")], conversation(3).slice(1)].map((end) => [...trunk, ...end]);

    const contexts = await Promise.all(branches.map((branch) => prepare(...branch)));

    for (const [index, { messages, plan }] of contexts.entries()) {
      const kept = messages.slice(1).filter(({ content }) => content !== BRIDGE_TEXT);
      expect(kept).toEqual(branches[index]?.slice(plan?.keepFrom));
      expect(messages.at(-1)).toBe(branches[index]?.at(-1));
    }
  });
});

describe("an overflow", () => {
  it("is retried a bounded number of times, each with a smaller context", async () => {
    const { keeper } = await start({ contextWindow: 100_000 });
    const sizes: number[] = [];

    const running = keeper().run({ messages: conversation(30) }, async ({ messages }) => {
      sizes.push(JSON.stringify(messages).length);
      throw OVERFLOW;
    });

    await expect(running).rejects.toBe(OVERFLOW);
    expect(sizes).toHaveLength(3);
    expect(sizes).toEqual([...new Set(sizes)].sort((one, other) => other - one));
  });

  it("is not looked for in a 401, whose message may hold a key", async () => {
    const { client, prepare } = await start();
    const overflow = vi.spyOn(client, "overflow");
    const context = await prepare(user("One"));
    expect(await context.reportRejection({ status: 401, message: "Incorrect API key: sk-1" })).toBe(false);
    expect(overflow).not.toHaveBeenCalled();
  });

  it("that cannot be cured is reported with its cause, before any model call", async () => {
    const { keeper } = await start();
    const callModel = vi.fn();
    const step = { messages: [system(pageText("rules", 10)), user("Hello")] };
    await expect(keeper().run(step, callModel)).rejects.toMatchObject({ code: "cannot_fit" });
    expect(callModel).not.toHaveBeenCalled();
  });
});

describe("an outage", () => {
  it("uses the last cut until Turnfold is back, and then catches up", async () => {
    const { client, network, prepare, onUnavailable } = await start();
    const history = conversation(5);
    const before = await prepare(...history);
    expect(before.plan?.compacted).toBe(true);
    network.standingFault = "refuse";

    const during = await prepare(system("New"), ...history, assistant("Two"));

    expect(during).toMatchObject({
      plan: undefined,
      messages: [system("New"), ...before.messages, assistant("Two")],
    });
    expect(onUnavailable).toHaveBeenCalledOnce();

    network.standingFault = undefined;
    await expect
      .poll(async () => (await prepare(...history, assistant("Two"), user("Three"))).plan, {
        timeout: 20_000,
      })
      .toBeDefined();
    expect((await readUnforkedLog(client)).entries.filter(({ type }) => type === "message")).toHaveLength(13);
  });

  it("does not use a summary of messages that have since been edited", async () => {
    const { network, prepare } = await start();
    const history = conversation(5);
    await prepare(...history);
    network.standingFault = "refuse";
    const edited = history.with(0, user("Something else"));

    expect((await prepare(...edited)).messages).toEqual(edited);
  });

  it("is noticed when the server is silent, while a slow summary is waited for", async () => {
    const { network, prepare, standIn, onUnavailable } = await start();
    const release = standIn.holdSummaries();
    const slow = prepare(...conversation(5));
    await expect
      .poll(() => network.requests.some(({ method }) => method === "GET"), { timeout: 20_000 })
      .toBe(true);
    release();
    expect((await slow).plan).toMatchObject({ compacted: true, degraded: false });

    network.standingFault = "hang";
    expect((await prepare(...conversation(6))).plan).toBeUndefined();
    expect(onUnavailable).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ code: "timeout" }),
      SESSION,
    );
  });

  it("is not what a refused request is taken for", async () => {
    const { prepare, onUnavailable } = await start({ contextWindow: -1 });
    await expect(prepare(user("One"))).rejects.toMatchObject({ code: "invalid_request" });
    expect(onUnavailable).not.toHaveBeenCalled();
  });
});

it("recalls a long entry page by page, and tells the model of a wrong id", async () => {
  const { client } = await start();
  const text = pageText("page-2", 3);
  const {
    entryIds: [entryId],
  } = await client.append(SESSION, chat(user(text)));
  const recall = createRecallTool({ client, sessionId: SESSION });

  const [, first, offset] = /^([^]*)\n\[.*offset (\d+)\.\]$/.exec(await recall.execute({ entryId })) ?? [];

  expect(first + (await recall.execute({ entryId, offset: Number(offset) }))).toBe(text);
  expect(await recall.execute({ entryId: "missing" })).toMatch(/^Recall failed: /);
});
