import type { Config } from "@turnfold/engine";
import { readConversationFile } from "@turnfold/formats";
import { describe, expect, it } from "vitest";
import { comparePolicies } from "./compare-policies.ts";
import type { Outcomes } from "./outcome.ts";
import { type Recording, recordingOf } from "./recording.ts";
import { termsFor } from "./terms.ts";

const WINDOW = 60_000;
const NO_FOLDS = { compaction: { fold: false } };

/** Each step reads about 5,000 tokens. The last one searches for a name from deep in the first result. */
function session(steps: number, stepSeconds: number): Recording {
  const messages = Array.from({ length: steps }, (_, step) => {
    const id = `call${step}`;
    const input = step === steps - 1 ? { pattern: "buried_name0" } : { path: `src/file${step}.ts` };
    const text = `${"some text ".repeat(1250)}buried_name${step} ${"more text ".repeat(1250)}`;
    return [
      {
        role: "assistant",
        content: [{ type: "toolCall", id, name: "read", arguments: input }],
        usage: { input: 9e5 },
      },
      { role: "toolResult", toolCallId: id, toolName: "read", content: [{ type: "text", text }] },
    ];
  });
  const entries = [{ role: "user", content: "Read everything." }, ...messages.flat()].map(
    (message, index) => ({
      type: "message",
      timestamp: new Date(index * stepSeconds * 500).toISOString(),
      message,
    }),
  );
  return recordingOf(readConversationFile(JSON.stringify([{ type: "session", id: "s" }, ...entries])));
}

const compare = (recording: Recording, config: Config = NO_FOLDS): Promise<Outcomes> =>
  comparePolicies(recording, termsFor(recording, { window: WINDOW }, config));

describe("a replay", () => {
  it("keeps both policies inside the window, pays for their summaries, and notices what left the view", async () => {
    const { none, pi, turnfold } = await compare(session(16, 60));
    expect(none).toMatchObject({ calls: 16, callsOverWindow: 4, summarizerCalls: 0, outOfViewCalls: 0 });
    for (const outcome of [pi, turnfold]) {
      expect(outcome).toMatchObject({ calls: 16, callsOverWindow: 0, folds: 0 });
      expect(outcome.compactions).toBeGreaterThan(0);
      expect(outcome.summarizerBill).toBeGreaterThan(0);
    }
    expect(pi).toMatchObject({ outOfViewCalls: 1, outOfViewNames: 1 });
    expect(turnfold.waits).toBe(0);
  });

  it("counts the engine's folds, which lower the bill of a long session", async () => {
    const recording = session(30, 60);
    const [folding, plain] = [await compare(recording, {}), await compare(recording)];
    expect(folding.turnfold.folds).toBeGreaterThan(0);
    expect(folding.turnfold.bill).toBeLessThan(plain.turnfold.bill);
    expect(folding.pi).toEqual(plain.pi);
  });

  it("gives the same figures each time, also when the agent outruns the summarizer", async () => {
    const recording = session(16, 1);
    const outcomes = await compare(recording);
    expect(outcomes.turnfold.waits).toBeGreaterThan(0);
    expect(await compare(recording)).toEqual(outcomes);
  });

  it("charges alike for the same contexts, but for the recall tool, and more when the cache expires", async () => {
    const [quick, slow] = [await compare(session(4, 10)), await compare(session(4, 600))];
    expect(quick.pi).toEqual(quick.none);
    expect(quick.turnfold.bill / quick.none.bill).toBeCloseTo(1, 1);
    expect(slow.none.bill / quick.none.bill).toBeGreaterThan(1.7);
  });

  it("gives the configuration's settings to the engine, and its prices to every policy", async () => {
    const recording = session(12, 60);
    const config = { compaction: { enabled: false }, prices: { input: 1, cacheRead: 1, cacheWrite: 1 } };
    const { none, turnfold } = await compare(recording, config);
    expect(turnfold.compactions).toBe(0);
    expect(none.bill).toBeCloseTo((none.meanContext * none.calls) / 1e6, 4);
  });
});
