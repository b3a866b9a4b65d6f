import { describe, expect, it } from "vitest";
import { chat, given, type GivenSession, NO_HOOKS } from "../testing/given.ts";
import type { AttemptFailure } from "./attempts.ts";
import { statusOf } from "./status-of.ts";

const status = (session: GivenSession) => statusOf(session.thread, "s");

function fail(session: GivenSession, fields: Partial<AttemptFailure> = {}) {
  const failure = { code: "summarizer_failed", message: "Down", ...fields } as const;
  session.when({ type: "failAttempt", attempt: session.thread.task!, failure });
}

function withTurns(turns: number, deps = {}) {
  const session = given({}, deps);
  session.append(chat(turns));
  session.now = 500;
  return session;
}

describe("the last failure", () => {
  it("names a failed attempt and the next try, and outlasts the success", () => {
    const session = withTurns(14);
    fail(session);
    const lastFailure = { kind: "attempt", message: "Down", at: 500 };
    expect(status(session)).toMatchObject({
      failing: true,
      lastFailure,
      attempt: { number: 2, outOf: 4, dueAt: 2500 },
    });
    session.when({ type: "startAttempt", attempt: session.thread.task! });
    expect(status(session).attempt).toEqual({ number: 2, outOf: 4 });
    session.when({ type: "deliverSummary", finished: session.summaryOf(200) });
    expect(status(session)).toMatchObject({ failing: false, lastFailure, attempt: undefined });
  });

  it("names a failed draft, in a clipped message", () => {
    const session = withTurns(9);
    fail(session, { fatal: true, message: "Down. ".repeat(1000) });
    expect(status(session)).toMatchObject({ failing: true, draft: "none", lastFailure: { kind: "draft" } });
    expect(status(session).lastFailure?.message.length).toBeLessThan(510);
  });

  it("names the cause of a degraded summary", () => {
    const session = withTurns(14);
    const written = session.summaryOf(200);
    const details = { ...written.details, degraded: true, degradedBecause: "Too slow" };
    session.when({ type: "degrade", finished: { ...written, details } });
    const lastFailure = { kind: "degraded", message: "Too slow", at: 500 };
    expect(status(session)).toMatchObject({ degraded: true, failing: false, lastFailure });
  });

  it("is not a manual summary that turned out to save nothing", () => {
    const session = withTurns(7);
    session.when({ type: "compact", request: {} });
    const { events } = session.when({ type: "deliverSummary", finished: session.summaryOf(9000) });
    expect(events[0]).toMatchObject({ outcome: "failed" });
    expect(status(session)).toMatchObject({ failing: false, lastFailure: undefined });
  });

  it("names a failed compaction, which leaves the session paused", () => {
    const session = withTurns(14, { hooks: { ...NO_HOOKS, beforeCompact: true } });
    fail(session, { fatal: true });
    expect(status(session)).toMatchObject({
      failing: true,
      paused: true,
      lastFailure: { kind: "compaction" },
    });
  });
});

describe("a pause", () => {
  it("ends on request, and the compaction that is due then starts", () => {
    const session = withTurns(14);
    session.when({ type: "abort" });
    expect(status(session)).toMatchObject({ paused: true, state: "idle" });
    expect(session.when({ type: "resume", id: "s" }).answer).toMatchObject({
      paused: false,
      state: "compacting",
    });
    expect(session.when({ type: "resume", id: "s" }).events).toEqual([]);
  });

  it("does not follow a manual run that was stopped", () => {
    const session = withTurns(7);
    session.when({ type: "compact", request: {} });
    session.when({ type: "abort" });
    expect(status(session)).toMatchObject({ paused: false, state: "idle" });
  });
});
