import type { ConfigureRequest, MessageView } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import type { Dependencies } from "../dependencies.ts";
import type { ReportedUsage } from "../format.ts";
import { chat, given, type GivenSession, NO_HOOKS, text, toolRound } from "../testing/given.ts";
import { sumTokens } from "../view/project-path.ts";
import type { FoldWriter } from "./fold-writer.ts";

const WITH_RECALL = { contextWindow: 200_000, tools: [{ name: "recall" }] };
const foldsIn = ({ log }: GivenSession) =>
  log.filter((event) => event.type === "compaction_ended" && event.isFold).length;

/** Makes tool calls of 2,000 tokens, a second apart, and answers how many it took until the next fold. */
function stepsToFold(
  session: GivenSession,
  { most = 80, name = "read", usage = undefined as ReportedUsage | undefined } = {},
) {
  const before = foldsIn(session);
  for (let steps = 1; steps <= most; steps++) {
    session.now += 1000;
    session.append(toolRound(`call ${session.now}`, 2000, name), {
      usage: usage && { ...usage, input: session.thread.gauge.tokens },
    });
    if (foldsIn(session) > before) return steps;
  }
  return Infinity;
}

describe("a fold", () => {
  it("is a whole compaction in the write that causes it, and keeps keepRecentTokens", () => {
    const session = given(WITH_RECALL);
    stepsToFold(session);
    expect(session.log.slice(-5)).toMatchObject([
      { role: "tool" },
      { type: "compaction_started", run: { reason: "threshold" } },
      { entry: { type: "compaction", details: { method: "fold" } } },
      { type: "context_reset" },
      { type: "compaction_ended", outcome: "committed" },
    ]);
    expect(sumTokens(session.thread.branch.messages)).toBeGreaterThanOrEqual(20_000);
    expect(session.thread.state.work).toBeUndefined();
  });

  it("comes later the cheaper the cache's reads are", () => {
    const steps = [1, 0.1, 0.025].map((cacheRead) =>
      stepsToFold(given({ ...WITH_RECALL, settings: { prices: { cacheRead } } })),
    );
    // With no cache it comes at the first gain of 5,000. Otherwise, n steps after the tenth, 900 n² r has reached
    // (20,000 + 200 n) (1.25 - r).
    expect(steps).toEqual([13, 27, 47]);
  });

  it("comes at once when the cache has expired, but never for a small gain", () => {
    const foldsAfterPause = (steps: number) => {
      const session = given(WITH_RECALL);
      stepsToFold(session, { most: steps });
      session.now += 301_000;
      session.append([text("user", 10)]);
      return foldsIn(session);
    };
    expect([foldsAfterPause(11), foldsAfterPause(14)]).toEqual([0, 1]);
  });

  it("comes early if usage shows that nothing is cached", () => {
    const usage = { input: 0, output: 0, cache: { read: 0, written: 0, writtenForAnHour: false } };
    expect(stepsToFold(given(WITH_RECALL), { usage })).toBeLessThan(15);
  });

  it.each<[string, ConfigureRequest, Partial<Dependencies>?]>([
    ["without the recall tool", { tools: [{ name: "read" }] }],
    ["with fold: false", { settings: { compaction: { fold: false } } }],
    ["with compaction disabled", { settings: { compaction: { fold: true, enabled: false } } }],
    [
      "beside a guard",
      { settings: { compaction: { fold: true } } },
      { hooks: { ...NO_HOOKS, beforeCompact: true } },
    ],
  ])("does not come %s", (_, request, deps) => {
    expect(stepsToFold(given({ ...WITH_RECALL, ...request }, deps), { most: 40 })).toBe(Infinity);
  });

  it("does not come in a chat without tool calls", () => {
    const session = given(WITH_RECALL);
    session.append([...chat(100), text("user", 5)]);
    expect(foldsIn(session)).toBe(0);
  });

  it("leaves the user's attachment in view", () => {
    const session = given(WITH_RECALL);
    const picture: MessageView = { role: "user", parts: [{ type: "image", source: "a.png" }] };
    session.append([picture]);
    stepsToFold(session);
    stepsToFold(session);
    expect([foldsIn(session), session.thread.branch.messages[0]!.message]).toEqual([2, picture]);
  });

  it("keeps more while the agent recalls what was folded", () => {
    const session = given(WITH_RECALL);
    stepsToFold(session);
    stepsToFold(session, { name: "recall" });
    expect(sumTokens(session.thread.branch.messages)).toBeGreaterThanOrEqual(30_000);
  });

  it("has a full journal summarized meanwhile, and a later fold commits that", () => {
    const drafts: unknown[] = [];
    const writeFold: FoldWriter = ({ draft }) => {
      drafts.push(draft?.summary);
      return {
        summary: "Journal",
        details: { readFiles: [], modifiedFiles: [] },
        needsNotes: !draft,
        dropsWords: false,
      };
    };
    const session = given(WITH_RECALL, { writeFold });
    stepsToFold(session);
    const finished = session.summaryOf(1);
    stepsToFold(session);
    expect(session.when({ type: "deliverSummary", finished }).types).toEqual(["draft_ready"]);
    stepsToFold(session);
    expect(drafts).toEqual([undefined, undefined, finished.summary]);
    expect(session.thread.state).toMatchObject({ draft: undefined, work: undefined });
  });
});
