import { describe, expect, it } from "vitest";
import { chat, given, type GivenSession } from "../testing/given.ts";
import { HOLD_MS, isHeld } from "./redact.ts";

const redaction = { length: 8, salt: "salt", hash: "hash", rolling: 1 };
const record = (session: GivenSession, places = 1) =>
  session.when({ type: "recordRedaction", redaction, places });

describe("a redaction", () => {
  it("is one event, which does not put off the session's expiry", () => {
    const session = given();
    session.append(chat(2));
    session.now = 1000;
    expect(record(session).types).toEqual(["text_redacted"]);
    expect(session.session.state).toMatchObject({ redactions: [redaction], updatedAt: 0 });
  });

  it("fences the running attempt, and uses up none of the task's retries", () => {
    const session = given();
    session.append(chat(13));
    session.when({ type: "startAttempt", attempt: session.thread.task! });
    const late = session.summaryOf(100);
    record(session);
    expect(session.when({ type: "deliverSummary", finished: late }).events).toEqual([]);
    expect(session.thread.task).toMatchObject({ attempt: 1, deadline: undefined });
    expect(session.when({ type: "startAttempt", attempt: session.thread.task! }).answer).toBe(true);
    expect(session.when({ type: "deliverSummary", finished: session.summaryOf(100) }).types).toContain(
      "compaction_ended",
    );
  });

  it("outdates earlier usage only if it erased something", () => {
    const session = given();
    session.append(chat(2), { usage: { input: 2000, output: 500 } });
    record(session, 0);
    expect(session.thread.state.calibration.anchor).toBeDefined();
    record(session);
    expect(session.thread.state.calibration.anchor).toBeUndefined();
  });

  it("holds writes until it is recorded, or has had its time", () => {
    const session = given();
    session.when({ type: "holdWrites" });
    expect([0, HOLD_MS].map((now) => isHeld(session.session.state, now))).toEqual([true, false]);
    record(session);
    expect(isHeld(session.session.state, 0)).toBe(false);
  });
});
