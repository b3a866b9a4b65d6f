import type { Extension } from "@turnfold/engine";
import type { Context, ContextPlan, Message, SyncRequest } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { followRecipe } from "../histories/follow-recipe.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import {
  assistant,
  calling,
  expectSendable,
  ID,
  result,
  turns,
  useEngines,
  user,
  WINDOW,
  words,
} from "./harness.ts";

const system = (content: string): Message => ({ role: "system", content });

describe.each(BEHAVIOR_STORES)("a whole history on %s", (kind) => {
  const startEngine = useEngines(kind);
  async function start(setup: Parameters<typeof startEngine>[0] = {}) {
    const world = await startEngine(setup);
    const request = (messages: Message[], rest: Partial<SyncRequest> = {}) =>
      world.sessions.sync(ID, { format: "openai-chat", messages: structuredClone(messages), ...rest });
    return {
      ...world,
      sync: (messages: Message[], rest?: Partial<SyncRequest>) => request(messages, rest) as Promise<Context>,
      plan: (messages: Message[], rest?: Partial<SyncRequest>) =>
        request(messages, { ...rest, reply: "plan" }) as Promise<ContextPlan>,
      storedMessages: async () => (await world.entries()).filter(({ type }) => type === "message").length,
    };
  }

  it("changes nothing when it is sent twice, usage and compaction included", async () => {
    const { sync } = await start();
    await sync(turns(10));
    const request = [
      [...turns(12), user("Next?")],
      { usage: { prompt_tokens: 12_500, completion_tokens: 10 } },
    ] as const;
    const first = await sync([...request[0]], request[1]);
    expect(first.compacted).toBe(true);
    expect(await sync([...request[0]], request[1])).toEqual({ ...first, waitedMs: 0 });
  });

  it("returns and counts the system prompt as sent this time, and does not fork on it", async () => {
    const { sync, storedMessages } = await start();
    const short = await sync([system("It is noon."), ...turns(2)]);
    const long = await sync([system(words(2000)), ...turns(2)]);
    expect(long.messages).toEqual([system(words(2000)), ...turns(2)]);
    expect(long.tokens - short.tokens).toBeGreaterThan(1800);
    expect(await storedMessages()).toBe(8);
  });

  it("matches whatever moves between requests, and returns the caller's own copies", async () => {
    const { sync, storedMessages } = await start();
    await sync([user("Hello."), { ...assistant("Hi."), id: "random-1" }]);
    const moved = [
      { role: "user", content: [{ type: "text", text: "Hello.", cache_control: { type: "ephemeral" } }] },
      { ...assistant("Hi."), id: "random-2" },
    ];
    expect((await sync(moved)).messages).toEqual(moved);
    expect(await storedMessages()).toBe(2);
  });

  it("branches on an edit, and finds the old branch again with its compaction", async () => {
    const { sync, storedMessages, compactions } = await start();
    const original = await sync(turns(14));
    const edited = [...turns(2), user("Something else.")];
    expect((await sync(edited)).messages).toEqual(edited);
    expect((await sync(turns(14))).messages).toEqual(original.messages);
    expect([await storedMessages(), (await compactions()).length]).toEqual([57, 1]);
  });

  it("keeps the summary when a reply from before the compaction is regenerated", async () => {
    const { sync, standIn } = await start();
    const original = await sync(turns(14));
    const calls = standIn.requests.length;
    const regenerated = await sync([...turns(14).slice(0, -1), assistant("Another answer.")]);
    expect(regenerated.messages).toEqual([...original.messages.slice(0, -1), assistant("Another answer.")]);
    expect(standIn.requests).toHaveLength(calls);
  });

  it("recognizes its own summary, shortened messages and placeholders, over several compactions", async () => {
    const { sync, plan, storedMessages, compactions } = await start({ session: { contextWindow: WINDOW } });
    let context = [system("Be brief.")];
    let sent = 0;
    for (let turn = 0; turn < 36; turn++) {
      const added = turns(1, turn);
      if (turn % 10 === 5)
        added.push(calling(`big${turn}`), result(`big${turn}`, words(20_000, `log${turn}`)));
      if (turn % 10 === 7) added.push(calling(`lost${turn}`), user("Never mind."));
      sent += added.length;
      const history = [...context, ...added];
      const answer = await sync(history);
      expectSendable(answer);
      expect(followRecipe(history, await plan(history))).toEqual(answer.messages);
      context = answer.messages;
    }
    expect(await storedMessages()).toBe(sent);
    expect((await compactions()).length).toBeGreaterThan(3);
  });

  it("tells apart two summaries with the same text", async () => {
    const fixedSummary: Extension = ({ on }) =>
      on("session_before_compact", ({ preparation: { firstKeptEntryId } }) => ({
        compaction: { summary: "See the ticket.", firstKeptEntryId },
      }));
    const { sync, storedMessages, compactions } = await start({ extensions: [{ default: fixedSummary }] });
    let messages: Message[] = [];
    for (let turn = 0; turn < 32; turn++) ({ messages } = await sync([...messages, ...turns(1, turn)]));
    expect([await storedMessages(), (await compactions()).length]).toEqual([128, 3]);
  });

  it("recognizes the user turn that it put before an assistant's opening", async () => {
    const { sync, storedMessages } = await start();
    const { messages } = await sync([assistant("How can I help?"), user("A refund.")], {
      format: "anthropic",
    });
    await sync([...messages, assistant("Certainly.")], { format: "anthropic" });
    expect([messages.length, await storedMessages()]).toEqual([3, 3]);
  });

  it("leaves on the branch, and out of its answer, what is appended while it waits", async () => {
    const { sync, add, sessions, standIn, summaryRequested } = await start();
    const release = standIn.holdSummaries();
    const waiting = sync(turns(13));
    await summaryRequested();
    await add([user("Meanwhile.")]);
    release();
    const { messages } = await waiting;
    expect(messages.slice(-4)).toEqual(turns(1, 12));
    expect((await sessions.context(ID)).messages).toEqual([...messages, user("Meanwhile.")]);
  });

  it("keeps Pi's later system messages through two compactions", async () => {
    const { sync } = await start();
    const asks = (from: number) =>
      Array.from({ length: 14 }, (_, turn) => user(words(900, `ask${from + turn}`)));
    const history = [system("Be brief."), user("Go."), system("Now use tabs."), ...asks(0)];
    for (const messages of [history, [...history, ...asks(14)]]) {
      const context = await sync(messages, { format: "pi" });
      expect(context.messages.slice(0, 3)).toMatchObject([
        history[0],
        { role: "compactionSummary" },
        history[2],
      ]);
    }
  });

  it("takes only what is new after a cursor, and plans over the whole history", async () => {
    const { sync, plan, sessions } = await start();
    const history = [system("Be brief.")];
    let after: string | undefined;
    for (let turn = 0; turn < 16; turn++) {
      const added = turn === 14 ? [calling("big"), result("big", words(20_000))] : turns(1, turn);
      history.push(...added);
      const answer = await plan([history[0]!, ...added], { after });
      expect(followRecipe(history, answer)).toEqual((await sync(history)).messages);
      after = answer.cursor;
    }
    await sessions.delete(ID);
    await expect(plan([user("More.")], { after })).rejects.toMatchObject({ code: "unknown_cursor" });
  });

  it("gives each of several concurrent requests its own branch's context", async () => {
    const { sessions, another } = await start({ standIn: { summaryDelayMs: 30 } });
    const services = [sessions, (await another(false)).sessions];
    const histories = [0, 1, 2, 3].map((branch) => [
      ...turns(2),
      ...turns(branch === 3 ? 2 : 12, 100 * (branch + 1)),
    ]);
    const contexts = await Promise.all(
      histories.map(
        (messages, index) =>
          services[index % 2]!.sync(ID, {
            format: "openai-chat",
            messages: structuredClone(messages),
          }) as Promise<Context>,
      ),
    );
    contexts.forEach((context, index) => {
      expectSendable(context);
      expect(context.messages.slice(-8)).toEqual(histories[index]!.slice(-8));
      expect(context.degraded).toBe(false);
    });
  });

  it("after the session is gone, ignores its usage and builds on its summary", async () => {
    const { sync, sessions, standIn } = await start();
    const { messages, version } = await sync(turns(14));
    const { details } = await sessions.compact(ID, {
      dryRun: true,
      firstKeptEntryId: (await sessions.entries(ID)).entries[52]!.id,
    });
    await sessions.delete(ID);
    const usage = { prompt_tokens: 900, completion_tokens: 1 };
    expect(
      (await sync([...messages, ...turns(5, 14)], { usage, contextVersion: version, contextWindow: WINDOW }))
        .tokens,
    ).toBeGreaterThan(9000);
    const earlierRequests = standIn.requests.length;
    expect((await sessions.compact(ID)).details.readFiles).toEqual(expect.arrayContaining(details.readFiles));
    expect(
      standIn.requests.slice(earlierRequests).some(({ text }) => text.includes("</previous-summary>")),
    ).toBe(true);
  });

  it("raises the reserve to maxOutputTokens", async () => {
    const { sync } = await start();
    expect(await sync(turns(9))).toMatchObject({ compacted: false });
    expectSendable(await sync(turns(9), { maxOutputTokens: 8000 }), 8000);
  });

  it("stores the messages of a history that cannot fit", async () => {
    const { sync, storedMessages } = await start();
    await expect(sync([system(words(13_000)), ...turns(1)])).rejects.toMatchObject({ code: "cannot_fit" });
    expect(await storedMessages()).toBe(4);
  });

  it.each(["drop", "keep"] as const)(
    "with keptReasoning %s, treats thinking signed before a compaction so",
    async (keptReasoning) => {
      const { sync } = await start({
        session: { contextWindow: WINDOW, settings: { compaction: { keptReasoning } } },
      });
      const exchange = (turn: number): Message[] => [
        user(words(900, `ask${turn}`)),
        {
          role: "assistant",
          content: [
            { type: "thinking", thinking: "Hm.", signature: `s${turn}` },
            { type: "text", text: `Reply ${turn}` },
          ],
        },
      ];
      const history = Array.from({ length: 14 }, (_, turn) => exchange(turn)).flat();
      await sync(history, { format: "anthropic" });
      const text = JSON.stringify(
        (await sync([...history, ...exchange(14)], { format: "anthropic" })).messages,
      );
      expect([text.includes('"s13"'), text.includes('"s14"'), text.includes("Reply 13")]).toEqual([
        keptReasoning === "keep",
        true,
        true,
      ]);
    },
  );
});
