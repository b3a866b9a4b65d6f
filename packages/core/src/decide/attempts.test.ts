import { describe, expect, it } from "vitest";
import type { Dependencies } from "../dependencies.ts";
import { chat, given, NO_HOOKS } from "../testing/given.ts";

const failure = { code: "summarizer_failed", message: "Down" } as const;

function compacting(deps: Partial<Dependencies> = {}) {
  const session = given({ settings: { retry: { maxRetries: 1 } } }, deps);
  session.append(chat(14));
  return session;
}

describe("a summary's delivery", () => {
  it("commits once, however often it comes", () => {
    const session = compacting();
    const finished = session.summaryOf(200);
    expect(session.when({ type: "deliverSummary", finished }).types).toEqual([
      "context_reset",
      "compaction_ended",
    ]);
    expect(session.when({ type: "deliverSummary", finished }).events).toEqual([]);
  });

  it("does not count after an abort, which pauses the trigger", () => {
    const session = compacting();
    const finished = session.summaryOf(200);
    expect(session.when({ type: "abort" }).events).toMatchObject([{ outcome: "aborted" }]);
    expect(session.when({ type: "deliverSummary", finished }).events).toEqual([]);
  });

  it("is kept as a spare when a degraded summary has overtaken it", () => {
    const session = compacting();
    session.when({ type: "startAttempt", attempt: session.thread.task! });
    const late = session.summaryOf(200);
    session.when({ type: "degrade", finished: { ...late, details: { ...late.details, degraded: true } } });
    expect(session.when({ type: "deliverSummary", finished: late }).types).toEqual(["spare_summary_kept"]);
  });
});

describe("a failed attempt", () => {
  it("is retried after the backoff, and then calls for a degraded summary", () => {
    const session = compacting();
    const fail = () => session.when({ type: "failAttempt", attempt: session.thread.task!, failure });
    expect(fail().events).toMatchObject([{ type: "attempt_failed", delayMs: 2000 }]);
    expect(fail()).toMatchObject({ events: [], answer: "degrade" });
  });

  it("fails the run if a hook has not agreed to it", () => {
    const session = compacting({ hooks: { ...NO_HOOKS, beforeCompact: true } });
    const { events } = session.when({
      type: "failAttempt",
      attempt: session.thread.task!,
      failure: { ...failure, fatal: true },
    });
    expect(events).toMatchObject([{ type: "compaction_ended", outcome: "failed" }]);
  });

  it("starts only once", () => {
    const session = compacting();
    const start = () => session.when({ type: "startAttempt", attempt: session.thread.task! }).answer;
    expect([start(), start()]).toEqual([true, false]);
  });
});
