import type { Engine } from "@turnfold/engine";
import { TurnfoldError } from "@turnfold/protocol";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { expectSendable, ID, turns, useEngines, user, WINDOW } from "./harness.ts";

const FRAGILE = "a message that the code cannot handle";
const NOTICE = "could not be summarized";
const session = { contextWindow: WINDOW, settings: { compaction: { drafts: false } } };

/** No input is known to break the summaries, so the token counter is made to fail on some text. */
async function failOn(engine: Engine, ...texts: string[]): Promise<void> {
  const { deps } = (await engine.open("acme", ID)).runtime;
  const { countText } = deps;
  const spy = vi.spyOn(deps, "countText").mockImplementation((counted) => {
    if (texts.some((text) => counted.includes(text)))
      throw new RangeError("Maximum call stack size exceeded");
    return countText(counted);
  });
  onTestFinished(() => spy.mockRestore());
}

describe.each(BEHAVIOR_STORES)("the last resort on %s", (kind) => {
  const start = useEngines(kind);

  it.each([
    ["a job", true, 45_000],
    ["a waiting request", false, 0],
  ])("of %s is a summary that reads no message", async (_who, runJobs, maxWaitMs) => {
    const { engine, sessions, add, compactions } = await start({ session, runJobs });
    await add([user(FRAGILE)]);
    await failOn(engine, FRAGILE);
    await add(turns(14));
    const context = await sessions.context(ID, { maxWaitMs });
    expectSendable(context);
    expect(context.degraded).toBe(true);
    expect((await compactions()).map(({ summary }) => summary)).toEqual([expect.stringContaining(NOTICE)]);
  });

  it.each([
    ["a job", true, 45_000],
    ["a waiting request", false, 0],
  ])("of %s fails the compaction if that cannot be stored either", async (_who, runJobs, maxWaitMs) => {
    const { engine, sessions, add, lifecycle } = await start({ session, runJobs });
    await add([user(FRAGILE)]);
    await failOn(engine, FRAGILE, NOTICE);
    await add(turns(14));
    expect(await sessions.context(ID, { maxWaitMs })).toMatchObject({ overLimit: true, compacted: false });
    expect((await sessions.status(ID)).state).toBe("idle");
    expect((await lifecycle()).at(-1)).toMatchObject({ errorMessage: expect.stringContaining("No summary") });
  });

  it("is reached by a job whose degraded summary stops each worker", async () => {
    const config = { retry: { maxRetries: 0 } };
    const { engine, store, sessions, add, compactions } = await start({ session, config, runJobs: false });
    const enqueue = vi.spyOn(store.queue, "enqueue");
    await add(turns(14));
    const [job] = enqueue.mock.lastCall!;
    const append = store.log.append.bind(store.log);
    // A worker that stops before it stores a summary leaves the same log as one whose store is away.
    const lost = vi
      .spyOn(store.log, "append")
      .mockImplementation((ref, write) =>
        write.events.some((event) => event.includes("compaction_ended"))
          ? Promise.reject(new TurnfoldError("store_unavailable", "The worker stopped"))
          : append(ref, write),
      );
    const deliver = () => engine.handleJob(job, new AbortController().signal);
    for (let stops = 0; stops < 2; stops++) await expect(deliver()).rejects.toThrow("The worker stopped");
    lost.mockRestore();
    await deliver();
    expect((await sessions.status(ID)).state).toBe("idle");
    expect((await compactions()).map(({ summary }) => summary)).toEqual([expect.stringContaining(NOTICE)]);
  });
});
