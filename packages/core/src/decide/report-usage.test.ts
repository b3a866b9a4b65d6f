import { describe, expect, it } from "vitest";
import { chat, given } from "../testing/given.ts";

const usage = (input: number) => ({ input, output: 500 });

describe("usage", () => {
  it("takes the place of our count up to the reply", () => {
    const session = given();
    session.append(chat(2), { usage: usage(3000) });
    expect(session.thread.gauge.tokens).toBe(3500);
  });

  it("is passed over if its context was built before a compaction", () => {
    const session = given();
    const { version } = session.append(chat(14)).answer;
    session.when({ type: "deliverSummary", finished: session.summaryOf(200) });
    expect(session.append(chat(1), { usage: usage(14_000), contextVersion: version }).types).not.toContain(
      "usage_reported",
    );
  });

  it("is remembered across one request to another model", () => {
    const session = given({ model: "large" });
    session.append(chat(2), { usage: usage(3000) });
    for (const model of ["small", "large"]) session.when({ type: "configure", id: "s", request: { model } });
    expect(session.thread.gauge.tokens).toBe(3500);
  });
});
