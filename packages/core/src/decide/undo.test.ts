import { describe, expect, it } from "vitest";
import { chat, given, type GivenSession, toolRound } from "../testing/given.ts";

const NO_DRAFTS = { settings: { compaction: { drafts: false } } };

const undo = (session: GivenSession) => session.when({ type: "undo", id: "s" });

/** Answers the new compaction's id. */
function summarize(session: GivenSession) {
  if (!session.thread.run) session.when({ type: "compact", request: {} });
  session.when({ type: "deliverSummary", finished: session.summaryOf(100) });
  return session.thread.state.totals.compactionId;
}

describe("undo", () => {
  it("takes back the newest summary, keeps the messages since, and starts nothing", () => {
    const session = given(NO_DRAFTS);
    session.append(chat(10));
    summarize(session);
    session.append(chat(4));
    const { types, answer } = undo(session);
    expect(types).toEqual(["summary_undone", "context_reset"]);
    expect(answer).toMatchObject({ compactionId: null, messageCount: 28, state: "idle" });
    expect(answer.contextTokens).toBeGreaterThan(13_000);
  });

  it("goes back one summary each time, and is refused when none is left", () => {
    const session = given(NO_DRAFTS);
    session.append(chat(10));
    const first = summarize(session);
    session.append(chat(5));
    summarize(session);
    expect(undo(session).answer.compactionId).toBe(first);
    expect(undo(session).answer.compactionId).toBeNull();
    expect(() => undo(session)).toThrow("no summary to undo");
  });

  it("takes back the folds that repeat the summary, and not those before it", () => {
    const session = given({ contextWindow: 200_000, tools: [{ name: "recall" }] });
    const untilFold = () => {
      const before = session.thread.state.totals.compactionId;
      while (session.thread.state.totals.compactionId === before)
        session.append(toolRound(`call ${(session.now += 1000)}`, 4000));
      return session.thread.state.totals.compactionId;
    };
    const earlierFold = untilFold();
    session.append(toolRound("more", 4000));
    expect(summarize(session)).not.toBe(earlierFold);
    untilFold();
    untilFold();
    expect(undo(session).answer.compactionId).toBe(earlierFold);
  });

  it("drops a draft that builds on the summary, and takes no late result of it", () => {
    const session = given();
    session.append(chat(13));
    summarize(session);
    while (!session.thread.task) session.append(chat(1));
    const late = session.summaryOf(100);
    expect(undo(session).types).toContain("draft_dropped");
    session.when({ type: "deliverSummary", finished: late });
    expect(session.thread.state).toMatchObject({ draft: undefined, spare: undefined });
    expect(session.thread.task!.cut!.baseCompactionId).toBeNull();
  });

  it("gives a running compaction a new task that builds on no summary", () => {
    const session = given(NO_DRAFTS);
    session.append(chat(10));
    summarize(session);
    session.append(chat(9));
    const late = session.summaryOf(100);
    expect(undo(session).types).toEqual(["summary_undone", "context_reset", "task_requested"]);
    expect(session.when({ type: "deliverSummary", finished: late }).events).toEqual([]);
    expect(session.thread.task!.cut!.baseCompactionId).toBeNull();
  });

  it("forgets the late summary that a degraded one overtook", () => {
    const session = given(NO_DRAFTS);
    session.append(chat(13));
    session.when({ type: "startAttempt", attempt: session.thread.task! });
    const late = session.summaryOf(100);
    session.when({ type: "degrade", finished: { ...late, details: { ...late.details, degraded: true } } });
    session.when({ type: "deliverSummary", finished: late });
    expect(session.thread.state.spare).toBeDefined();
    undo(session);
    expect(session.thread.state.spare).toBeUndefined();
  });

  it("holds after a move to the summary's own entry", () => {
    const session = given(NO_DRAFTS);
    session.append(chat(10));
    summarize(session);
    const { entry, position } = session.thread.branch.compaction!;
    session.append(chat(1));
    undo(session);
    session.when({ type: "navigate", request: { targetId: entry.id }, destination: position });
    expect(session.thread.state.totals).toMatchObject({ compactionId: null, messageCount: 20 });
  });
});
