import type { Context, ContextPlan, Message, SyncRequest } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { expectSendable, ID, NO_DRAFTS, turns, useEngines, user } from "../engine/harness.ts";
import { followRecipe } from "../histories/follow-recipe.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";

const BAD = "The moon is made of cheese";

describe.each(BEHAVIOR_STORES)("undo on %s", (kind) => {
  const start = useEngines(kind);

  /** A session whose first summary, a hook's, says `BAD`. The model writes the later ones. */
  async function withBadSummary(history: Message[]) {
    let isFirst = true;
    const world = await start({
      session: NO_DRAFTS,
      extensions: [
        {
          default: (api) =>
            api.on("session_before_compact", ({ preparation: { firstKeptEntryId, tokensBefore } }) => {
              if (!isFirst) return undefined;
              isFirst = false;
              return { compaction: { summary: BAD, firstKeptEntryId, tokensBefore } };
            }),
        },
      ],
    });
    const sync = async <Reply = Context>(messages: Message[], rest: Partial<SyncRequest> = {}) =>
      (await world.sessions.sync(ID, { format: "openai-chat", messages, ...rest })) as Reply;
    await sync(history);
    await world.sessions.compact(ID);
    const served = await sync(history);
    expect(JSON.stringify(served.messages)).toContain(BAD);
    return { ...world, sync, served };
  }

  it("serves the originals to a whole history, also on a fork from before the undo", async () => {
    const history = turns(8);
    const { sessions, sync } = await withBadSummary(history);
    await sync([...history, user("A reminder")]);
    expect(await sessions.undo(ID)).toMatchObject({ compactionId: null, messageCount: 33 });
    for (const sent of [
      [...history, user("Next")],
      [...history.slice(0, -4), user("Another way")],
    ])
      expect((await sync(sent)).messages).toEqual(sent);
  });

  it("writes the next summary from the originals", async () => {
    const { sessions, sync, standIn } = await withBadSummary(turns(8));
    await sessions.undo(ID);
    const context = await sync(turns(14));
    expectSendable(context);
    expect(context.compacted).toBe(true);
    const read = JSON.stringify(standIn.summaryRequests);
    expect(read).toContain("Question 0?");
    expect(read + JSON.stringify(context)).not.toContain(BAD);
  });

  it("puts the stored messages in the place of a summary that is sent back", async () => {
    const history = [{ role: "system", content: "Be brief" }, ...turns(8)];
    const { sessions, sync, served } = await withBadSummary(history);
    const { cursor } = await sync(served.messages);
    await sessions.undo(ID);
    const echoed = [...served.messages, user("Next")];
    await expect(sync([history[0]!, user("Next")], { after: cursor })).rejects.toMatchObject({
      code: "unknown_cursor",
    });
    expect((await sync(echoed)).messages).toEqual([...history, user("Next")]);
    const plan = await sync<ContextPlan>(echoed, { reply: "plan" });
    expect(followRecipe(echoed, plan)).toEqual([...history, user("Next")]);

    const longer = [...echoed, ...turns(7, 8)];
    const messages = followRecipe(longer, await sync<ContextPlan>(longer, { reply: "plan" }));
    expect(JSON.stringify(messages)).not.toContain(BAD);
    expect(messages).toEqual((await sessions.context(ID)).messages);
  });

  it("keeps the summary out of recall, and out of what Pi reads from an export", async () => {
    const { sessions, compactions } = await withBadSummary(turns(8));
    await sessions.undo(ID);
    const [{ id }] = (await compactions()) as unknown as [{ id: string }];
    await expect(sessions.entryText(ID, id)).rejects.toMatchObject({ code: "not_found" });
    expect((await sessions.recall(ID, { q: "moon cheese" })).hits).toEqual([]);

    await sessions.import("copy", await sessions.export(ID));
    const text = JSON.stringify((await sessions.context("copy")).messages);
    expect(text).toContain("Question 0?");
    expect(text).not.toContain(BAD);
  });

  it("takes the summary out of another history that shares it", async () => {
    const history = turns(8);
    const { sessions, sync, engine } = await withBadSummary(history);
    const aside = [...history, user("Give this a title")];
    expect(JSON.stringify(await sync(aside, { system: "You write titles" }))).toContain(BAD);
    await sessions.undo(ID);
    const { threads } = (await engine.open("acme", ID)).state;
    expect(threads.map(({ totals }) => totals.compactionId)).toEqual(threads.map(() => null));
    expect((await sync(aside, { system: "You write titles" })).messages).toEqual(aside);
  });
});
