import { describe, expect, it } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { ID, turns, useEngines, user } from "./harness.ts";

describe.each(BEHAVIOR_STORES)("the tree on %s", (kind) => {
  const start = useEngines(kind);

  it("moves to an entry, to a user message's parent, and to the root", async () => {
    const { sessions, add } = await start({ runJobs: false });
    const { entryIds } = await add(turns(3));
    expect(await sessions.navigate(ID, { targetId: entryIds[7]! })).toEqual({
      cancelled: false,
      leafId: entryIds[7],
    });
    expect((await sessions.context(ID)).messages).toEqual(turns(2));
    expect(await sessions.navigate(ID, { targetId: entryIds[4]! })).toMatchObject({
      leafId: entryIds[3],
      editorText: "Question 1?",
    });
    expect(await sessions.navigate(ID, { targetId: null })).toMatchObject({ leafId: null });
    expect(await sessions.context(ID)).toMatchObject({ messages: [], tokens: 0 });
    await expect(sessions.navigate(ID, { targetId: "unknown" })).rejects.toMatchObject({ code: "not_found" });
  });

  it.each([undefined, "Only the dead ends."])(
    "summarizes the branch that it leaves, with instructions %j",
    async (customInstructions) => {
      const { sessions, add, standIn, entries } = await start();
      const { entryIds } = await add(turns(5));
      const { summaryEntry } = await sessions.navigate(ID, {
        targetId: entryIds[7]!,
        summarize: true,
        customInstructions,
        label: "tried",
      });

      expect(summaryEntry).toMatchObject({
        type: "branch_summary",
        parentId: entryIds[7],
        fromId: entryIds.at(-1),
      });
      expect(summaryEntry!.summary).toMatch(
        /<read-files>\nsrc\/call2.ts\nsrc\/call3.ts\nsrc\/call4.ts\n<\/read-files>$/,
      );
      expect(summaryEntry!.summary).not.toContain("## Critical Context");
      const { text } = standIn.summaryRequests[0]!;
      expect([
        text.includes("Answer 1."),
        text.includes("Answer 2."),
        text.includes("Only the dead ends."),
      ]).toEqual([false, true, Boolean(customInstructions)]);
      expect((await entries()).at(-1)).toMatchObject({
        type: "label",
        targetId: summaryEntry!.id,
        label: "tried",
      });
      expect((await sessions.context(ID)).messages).toEqual([
        ...turns(2),
        user(expect.stringContaining(summaryEntry!.summary as string)),
      ]);

      await add(turns(7, 5));
      expect((await sessions.compact(ID)).details.readFiles).toContain("src/call3.ts");
    },
  );

  it("refuses appends while branching, and stays put after an abort or a failure", async () => {
    const { sessions, add, standIn, summaryRequested } = await start();
    const { entryIds } = await add(turns(3));
    const move = { targetId: entryIds[3]!, summarize: true };
    standIn.failNext(["stall", { status: 401 }]);
    const moving = sessions.navigate(ID, move);
    await summaryRequested();
    await expect(add([user("Now?")])).rejects.toMatchObject({ code: "busy" });
    await sessions.abort(ID);
    expect(await moving).toEqual({ cancelled: true, aborted: true, leafId: entryIds.at(-1) });
    await expect(sessions.navigate(ID, move)).rejects.toMatchObject({ code: "summarizer_failed" });
    expect(await sessions.status(ID)).toMatchObject({ state: "idle", leafId: entryIds.at(-1) });
  });

  it("keeps each branch's compaction, and recalls from the current branch alone", async () => {
    const { sessions, add } = await start();
    const { entryIds } = await add(turns(10));
    await sessions.compact(ID);
    const first = { context: await sessions.context(ID), leafId: (await sessions.status(ID)).leafId };
    await sessions.navigate(ID, { targetId: entryIds[3]! });
    await add(turns(9, 50));
    await sessions.compact(ID);
    const found = async (q: string) =>
      (await sessions.recall(ID, { q })).hits.some(({ excerpt }) => excerpt.includes(q));
    expect([await found("Question 0?"), await found("Question 2?"), await found("Question 50?")]).toEqual([
      true,
      false,
      true,
    ]);

    await sessions.navigate(ID, { targetId: first.leafId });
    expect(await sessions.context(ID)).toMatchObject({
      messages: first.context.messages,
      tokens: first.context.tokens,
    });
  });
});
