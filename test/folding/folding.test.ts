import { buildSessionContext, parseSessionEntries, type SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Context, ContextPlan, Message } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import {
  assistant,
  calling,
  expectSendable,
  ID,
  result,
  useEngines,
  user,
  words,
} from "../engine/harness.ts";
import { followRecipe } from "../histories/follow-recipe.ts";
import { prose } from "../histories/habits.ts";
import { isFullRun } from "../support/full-run.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";

const WINDOW = 64_000;
const FOLDS = isFullRun ? 200 : 50;
const tools = [{ type: "function", function: { name: "recall" } }];
/** With no cache, a fold comes with each gain of 5,000 tokens. */
const settings = { compaction: { keepRecentTokens: 1000 }, prices: { cacheRead: 1, cacheWrite: 1 } };

/** About 3,000 tokens, nearly all of them a tool's output. */
const round = (number: number, said = 10): Message[] => [
  assistant(`Next is part ${number}. ${words(said)}`),
  user(`Read part ${number}.`),
  calling(`part${number}`),
  result(`part${number}`, `${prose(1500, number)} marker${number}end ${prose(1500, number + 9000)}`),
];

describe.each(BEHAVIOR_STORES)("folding on %s", (kind) => {
  const startEngine = useEngines(kind);
  const start = (rest: Parameters<typeof startEngine>[0] = {}) =>
    startEngine({ session: { contextWindow: WINDOW, tools, settings }, ...rest });

  it("is in the write of the message that causes it, with no worker, and says what recall's hits are", async () => {
    const { add, sessions, lifecycle } = await start({ runJobs: false });
    for (let number = 1; number <= 3; number++) await add(round(number));
    const context = await sessions.context(ID);
    expect(context).toMatchObject({ compacted: true, degraded: false, waitedMs: 0 });
    expect(context.messages[0]!.content).toMatch(
      /Next is part 1[^]*Read part 1\.[^]*src\/part1\.ts[^]*Read part 2\./,
    );
    expect(await lifecycle()).toMatchObject([
      { type: "compaction_start", reason: "threshold" },
      { type: "compaction_end", result: { details: { method: "fold" } } },
    ]);
    const inContext = async (q: string) => (await sessions.recall(ID, { q })).hits[0]!.inContext;
    expect([await inContext("marker1end"), await inContext("marker3end")]).toEqual(["journal", "whole"]);
  });

  it("has a model summarize the journal when asked, right after a fold", async () => {
    const { add, sessions, standIn } = await start();
    for (let number = 1; number <= 9; number++) await add(round(number, 200));
    expect(await sessions.compact(ID)).toMatchObject({ details: { method: "model" } });
    expect(standIn.summaryRequests.some(({ text }) => text.includes("Read part 1."))).toBe(true);
    await expect(sessions.compact(ID)).rejects.toMatchObject({ code: "nothing_to_compact" });
  });

  it("gives a plan and Pi the same context", async () => {
    const { sessions } = await start();
    const messages = [user("Begin."), ...[1, 2, 3, 4].flatMap((number) => round(number))];
    const context = (await sessions.sync(ID, { format: "openai-chat", messages })) as Context;
    const plan = (await sessions.sync(ID, { format: "openai-chat", messages, reply: "plan" })) as ContextPlan;
    expect([context.compacted, followRecipe(messages, plan)]).toEqual([true, context.messages]);

    const file = parseSessionEntries((await Array.fromAsync(await sessions.export(ID))).join(""));
    const [summary, ...kept] = buildSessionContext(file.slice(1) as SessionEntry[]).messages.filter(
      ({ role }) => role !== "system",
    );
    expect(context.messages[0]!.content).toContain((summary as { summary: string }).summary);
    expect(kept).toHaveLength(context.messages.length - 1);
  });

  it("does not mention recall to an agent that lacks it", async () => {
    const compaction = { ...settings.compaction, fold: true };
    const { add, sessions } = await start({
      session: { contextWindow: WINDOW, settings: { ...settings, compaction } },
    });
    for (let number = 1; number <= 3; number++) await add(round(number));
    await add([calling("huge"), result("huge", words(WINDOW))]);
    const context = await sessions.context(ID);
    expect([context.compacted, /recall/i.test(JSON.stringify(context.messages))]).toEqual([true, false]);
  });

  it("takes a revised message out of the journal at once, with no model", async () => {
    const { sessions, standIn } = await start();
    const history = (code: string) => [
      user(`The code is ${code}.`),
      ...[1, 2, 3, 4].flatMap((number) => round(number)),
    ];
    await sessions.sync(ID, { format: "openai-chat", messages: history("quartz") });
    const context = await sessions.sync(ID, { format: "openai-chat", messages: history("basalt") });
    expect(context).toMatchObject({ compacted: true, waitedMs: 0 });
    expect([
      JSON.stringify(context)
        .match(/quartz|basalt/g)
        ?.includes("quartz"),
      standIn.requests,
    ]).toEqual([false, []]);
  });

  it("keeps an image in view through a cursor, until a model's notes cover it", async () => {
    const { sessions, until, standIn } = await start();
    const picture = {
      role: "user",
      content: [{ type: "image_url", image_url: { url: "https://files.example/a.png" } }],
    };
    const history: Message[] = [picture];
    const request = { format: "openai-chat", reply: "plan", takesAhead: true } as const;
    const plans: ContextPlan[] = [];
    const hasNotes = () => JSON.stringify(plans.at(-1) ?? "").includes("Stand-in summary");
    for (let number = 1; number <= 40 && !hasNotes(); number++) {
      history.push(...round(number, 300));
      const after = plans.at(-1)?.cursor;
      const whole = () => sessions.sync(ID, { ...request, messages: history });
      plans.push(
        (await (after
          ? sessions.sync(ID, { ...request, messages: history.slice(-4), after }).catch(whole)
          : whole())) as ContextPlan,
      );
      await until({ draft: expect.not.stringMatching("preparing") });
    }
    const folded = plans.filter(({ compacted }) => compacted);
    expect(folded.map(({ ahead }) => ahead)).toEqual([...Array(folded.length - 1).fill([0]), undefined]);
    expect(plans.every(({ cursor, waitedMs }) => cursor && waitedMs === 0)).toBe(true);
    expect(standIn.summaryRequests.some(({ text }) => text.includes("Read part 1."))).toBe(true);
  });

  it("never waits for a stalled summarizer", async () => {
    const { add, sessions, standIn } = await start();
    standIn.holdSummaries();
    for (let number = 1; number <= 30; number++) {
      await add(round(number, 200));
      expectSendable(await sessions.context(ID), WINDOW * 0.75);
    }
    expect(await sessions.usage()).toMatchObject({ waits: 0, degraded: 0 });
  });

  it(`stores in proportion to the conversation over ${FOLDS} folds`, async () => {
    const { add, sessions, store, until } = await start();
    const stored = async () =>
      (await store.log.read({ tenant: "acme", id: ID }, 0, 1e6))!.events.join("").length;
    const ratios: number[] = [];
    let [said, before] = [0, 0];
    for (let number = 1; ratios.length < 2; number++) {
      const messages = round(number, 80);
      said += JSON.stringify(messages).length;
      await add(messages);
      await until({ draft: expect.not.stringMatching("preparing") });
      if ((await sessions.usage()).folds < (FOLDS / 2) * (ratios.length + 1)) continue;
      const size = await stored();
      ratios.push((size - before) / said);
      [said, before] = [0, size];
    }
    expect((await sessions.usage()).draftHits).toBeGreaterThan(0);
    expect(ratios[0]).toBeLessThan(1.4);
    expect(ratios[1]! / ratios[0]!).toBeLessThan(1.1);
  });
});
