import { BRIDGE_TEXT } from "@turnfold/core";
import type { Context, ContextPlan, Message, SyncRequest } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { assistant, expectSendable, ID, turns, useEngines, user, WINDOW, words } from "../engine/harness.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { followRecipe } from "./follow-recipe.ts";

describe.each(BEHAVIOR_STORES)("on %s", (kind) => {
  const startEngine = useEngines(kind);

  async function start() {
    const world = await startEngine({ session: { contextWindow: WINDOW } });
    const sync = (messages: Message[], rest: Partial<SyncRequest> = {}) =>
      world.sessions.sync(ID, {
        format: "openai-chat",
        messages: structuredClone(messages),
        ...rest,
      }) as Promise<Context>;
    const exported = async () =>
      (await Array.fromAsync(await world.sessions.export(ID)))
        .join("")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    return { ...world, sync, exported };
  }

  describe("a revised message", () => {
    const history = (secret: string) => [
      user(`The door code is ${secret}.`),
      assistant("Noted."),
      ...turns(14),
    ];

    it("is stored alone, and leaves the summary and recall at once", async () => {
      const { sync, sessions, entries, standIn } = await start();
      expect(JSON.stringify(await sync(history("quartz")))).toContain("quartz");
      const [first, ...rest] = await entries();
      const requests = standIn.requests.length;

      const context = await sync(history("basalt"));
      expectSendable(context);
      expect(
        JSON.stringify([context, standIn.requests.slice(requests).map(({ text }) => text)]),
      ).not.toContain("quartz");
      expect((await entries()).slice(rest.length + 1).map(({ type }) => type)).toEqual([
        "context_edit",
        "compaction",
      ]);
      expect((await sessions.recall(ID, { q: "quartz" })).hits).toEqual([]);
      expect((await sessions.entryText(ID, first!.id, { branch: context.branch })).text).toContain("basalt");
      expect((await sessions.entryText(ID, first!.id, { version: "stored" })).text).toContain("quartz");
    });

    it("takes the summary out of an export too, if no other follows", async () => {
      const { sync, sessions, exported } = await start();
      const long = [user("Begin."), assistant(words(9000)), ...turns(5)];
      await sync(long);
      const { entries } = await sessions.entries(ID);
      expect(await sync(long.toSpliced(1, 1))).toMatchObject({ compacted: false });
      expect((await exported()).at(-1)).toMatchObject({
        type: "compaction",
        firstKeptEntryId: entries[0]!.id,
      });
      await expect(sessions.entryText(ID, entries[1]!.id)).rejects.toMatchObject({ code: "not_found" });
    });

    it("gives a running compaction a new start", async () => {
      const { sync, standIn, summaryRequested, until } = await start();
      const release = standIn.holdSummaries();
      const first = sync(history("quartz"), { maxWaitMs: 60_000 }).catch(() => {});
      await summaryRequested();
      const second = sync(history("basalt"));
      await expect.poll(() => standIn.summaryRequests.some(({ text }) => text.includes("basalt"))).toBe(true);
      release();
      expect(JSON.stringify(await second)).not.toContain("quartz");
      await first;
      await until({ isCompacting: false });
    });

    it("may differ in its author alone", async () => {
      const { sync, sessions } = await start();
      await sync([{ ...user("Hello."), name: "first" }, assistant("Hi.")]);
      const renamed = [{ ...user("Hello."), name: "second" }, assistant("Hi.")];
      await sync(renamed);
      expect((await sessions.context(ID)).messages).toEqual(renamed);
    });
  });

  it("sends a volatile message ahead of the summary, and summarizes it once it has settled", async () => {
    const { sync, sessions, standIn } = await start();
    const history = (clock: number, count: number) => [
      user(`It is minute ${clock}.`),
      ...turns(count),
      user("Go on."),
    ];
    for (let count = 1; count < 16; count++) await sync(history(count, count));
    const sent = history(16, 16);
    const { messages } = await sync(sent);
    expect(messages.slice(0, 3)).toEqual([
      sent[0],
      assistant(BRIDGE_TEXT),
      user(expect.stringContaining("## Goal")),
    ]);
    expect((await sessions.context(ID)).messages).toEqual(messages);
    expect(followRecipe(sent, (await sync(sent, { reply: "plan" })) as unknown as ContextPlan)).toEqual(
      messages,
    );
    expect(standIn.summaryRequests.some(({ text }) => text.includes("It is minute"))).toBe(false);

    let last: Context | undefined;
    for (let count = 17; count < 34; count++) last = await sync(history(16, count));
    expect(last!.messages[0]).toEqual(user(expect.stringContaining("It is minute 16.")));
    expect(last!.messages[0]).not.toEqual(sent[0]);
  });

  it("serves a trimmed history as it is while it fits, and the summary when it does not", async () => {
    const { sync } = await start();
    for (let count = 2; count <= 20; count += 2) await sync(turns(count));
    expect(await sync(turns(8, 13))).toMatchObject({ messages: turns(8, 13), compacted: false });
    const long = await sync(turns(15, 7));
    expectSendable(long);
    expect(long.messages[0]!.content).toContain("Question 0?");
  });

  describe("another history under the same id", () => {
    it("does not wait for the main one, and each gets its own prompt", async () => {
      const { sync, sessions, standIn, summaryRequested } = await start();
      const release = standIn.holdSummaries();
      const main = sync(turns(14), { system: "Main" });
      await summaryRequested();
      const title = await sync([user("A title, please.")]);
      const sameHistory = sync(turns(14), { system: "Main, later" });
      expect(title).toMatchObject({ messages: [user("A title, please.")], waitedMs: 0 });
      expect(title.system).toBeUndefined();
      await expect.poll(async () => (await sessions.status(ID)).isCompacting).toBe(true);
      release();
      expect([(await main).system, (await sameHistory).system]).toEqual(["Main", "Main, later"]);

      const found = async (q: string, branch?: string) =>
        (await sessions.recall(ID, { q, branch })).hits.length > 0;
      expect([await found("Question"), await found("title"), await found("title", title.branch)]).toEqual([
        true,
        false,
        true,
      ]);
    });

    it("becomes the main one when it grows and the old one has not", async () => {
      const { sync, sessions } = await start();
      const firstMessage = async () => (await sessions.context(ID)).messages[0]!.content;
      await sync(turns(1));
      await sync(turns(1, 50));
      await sync(turns(2));
      await sync(turns(2, 50));
      expect(await firstMessage()).toBe("Question 0?");
      await sync(turns(3, 50));
      expect(await firstMessage()).toBe("Question 50?");
    });

    it("is compacted by itself, unheard by subscribers, also after an overflow", async () => {
      const { sync, sessions, lifecycle } = await start();
      await sync(turns(1));
      const { version } = await sync(turns(9, 50));
      const error = { code: "context_length_exceeded", message: "Too long." };
      expect(await sessions.overflow(ID, { error, contextVersion: version })).toMatchObject({
        willRetry: true,
      });
      expect(await sync(turns(9, 50))).toMatchObject({ compacted: true });
      expect([(await sessions.context(ID)).messages, await lifecycle()]).toEqual([turns(1), []]);
    });

    it("is found again after many others have come", async () => {
      const { sync, entries } = await start();
      await sync(turns(1));
      for (let other = 1; other <= 20; other++) await sync([user(`Title ${other}`)]);
      const stored = (await entries()).length;
      expect((await sync([user("Title 1")])).messages).toEqual([user("Title 1")]);
      expect(await entries()).toHaveLength(stored);
    });
  });

  it("stores a long prompt once, and then its changes, for any process to read", async () => {
    const { sync, store, another } = await start();
    const size = async () =>
      (await store.log.read({ tenant: "acme", id: ID }, 0, 1e6))!.events.join("").length;
    const system = (minute: number) => `It is minute ${minute}. ${words(5000)}`;
    await sync(turns(1), { system: system(0) });
    const before = await size();
    for (let minute = 1; minute <= 60; minute++) await sync(turns(1), { system: system(minute) });
    expect((await size()) - before).toBeLessThan(system(0).length);
    expect((await (await another(false)).sessions.context(ID)).system).toBe(system(60));
  });
});
