import { expect, test } from "vitest";
import { createTelemetry } from "./create-telemetry.ts";

function setUp() {
  const lines: string[] = [];
  return { lines, telemetry: createTelemetry({ destination: { write: (line) => void lines.push(line) } }) };
}

test("observations become metrics that name no session", async () => {
  const { telemetry } = setUp();
  const ids = { session: { tenant: "acme", id: "session-1" }, compactionId: "c1" };
  const ended = {
    reason: "threshold",
    outcome: "committed",
    draftHit: true,
    isFold: false,
    degraded: true,
    durationMs: 1500,
  } as const;
  telemetry.observer({ type: "compaction_ended", ...ids, ...ended });
  telemetry.observer({ type: "draft_unused", ...ids });
  telemetry.observer({ type: "tokens_spent", ...ids, tokens: 42 });
  telemetry.observer({ type: "waited", session: ids.session, waitedMs: 250 });
  telemetry.observer({ type: "attempt_failed", ...ids, attempt: 1, errorMessage: "failed" });

  const text = await telemetry.registry.metrics();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      "turnfold_draft_hits_total 1",
      "turnfold_drafts_unused_total 1",
      "turnfold_degraded_summaries_total 1",
      "turnfold_summarizer_tokens_total 42",
      "turnfold_wait_seconds_sum 0.25",
      "turnfold_compaction_duration_seconds_sum 1.5",
      'turnfold_errors_total{kind="attempt_failed"} 1',
    ]),
  );
  expect(text).not.toMatch(/acme|session-1/);
});

test("a request writes no line at the default level", () => {
  const { telemetry, lines } = setUp();
  telemetry.observeRequest({ method: "GET", route: "/healthz", status: 200, seconds: 0.001 });
  expect(lines).toEqual([]);
});

test("secrets in a background error are masked", () => {
  const { telemetry, lines } = setUp();
  const errorMessage = "redis://user:p@ss@host:1 refused Bearer abc, sk-proj-12345678 and tfk_0123456789";
  telemetry.observer({ type: "background_error", during: "sweep", errorMessage });
  expect(JSON.parse(lines[0]!).errorMessage).toBe("redis://***@host:1 refused Bearer *** *** and ***");
});
