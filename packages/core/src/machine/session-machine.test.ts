import { describe, expect, it } from "vitest";
import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import { adjacencyMapToArray, getAdjacencyMap, getStateNodes } from "xstate/graph";
import { type Fact, type Question, sessionMachine } from "./session-machine.ts";
import { afterFact, INITIAL_MACHINE_STATE, verdictOn } from "./step-machine.ts";

const both = [false, true];
const QUESTIONS: Question[] = [
  { type: "fold" },
  ...(["append", "compact", "navigate", "abort", "resume"] as const).map((type) => ({ type })),
  ...(["near", "over"] as const).map((pressure) => ({ type: "check" as const, pressure })),
  ...both.flatMap((flag): Question[] => [
    { type: "overflow", stale: flag },
    { type: "deliver", hookAgreed: flag },
    { type: "expireWait", hookAgreed: flag },
    ...both.map((retryable) => ({ type: "failAttempt" as const, retryable, hookAgreed: flag })),
  ]),
];

const started = (reason: "manual" | "threshold" | "overflow"): Fact => ({
  type: "compaction_started",
  reason,
});
const ended = (outcome: "committed" | "cancelled" | "aborted" | "failed", willRetry = false): Fact => ({
  type: "compaction_ended",
  outcome,
  willRetry,
});
const message = (fromUser: boolean): Fact => ({ type: "message_appended", fromUser });
const fact = (type: string) => ({ type }) as Fact;
const FACTS: Fact[] = [
  ...[
    "configured",
    "leaf_moved",
    "context_reset",
    "overflow_joined",
    "overflow_abandoned",
    "attempt_started",
    "attempt_failed",
    "trigger_resumed",
  ].map(fact),
  ...["navigation_started", "navigation_ended", "draft_requested", "draft_ready"].map(fact),
  ...(["manual", "threshold", "overflow"] as const).map(started),
  ...(["committed", "cancelled", "aborted", "failed"] as const).map((outcome) => ended(outcome)),
  ended("committed", true),
  ...both.flatMap((flag): Fact[] => [message(flag), { type: "draft_dropped", failed: flag }]),
];

const edges = adjacencyMapToArray(getAdjacencyMap(sessionMachine, { events: [...QUESTIONS, ...FACTS] }));
const nodes: AnyStateNode[] = getStateNodes(sessionMachine);
const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] =>
  [...node.transitions.values()].flat();
const nameOf = ({ value, context }: (typeof edges)[number]["state"]) => JSON.stringify([value, context]);

describe("the graph", () => {
  it("reaches every transition", () => {
    const taken = new Set(
      edges.flatMap(({ state, event }) => sessionMachine.getTransitionData(state, event)),
    );
    const missed = nodes.flatMap(transitionsOf).filter((transition) => !taken.has(transition));
    expect(taken.size).toBeGreaterThan(70);
    expect(missed.map(({ source, eventType }) => `${source.id} on ${eventType}`)).toEqual([]);
  });

  it("changes state on facts alone, and gives one verdict at most", () => {
    for (const { state, event, nextState } of edges) {
      if (!QUESTIONS.includes(event as Question)) continue;
      expect(nameOf(nextState)).toBe(nameOf(state));
      expect(
        sessionMachine.getTransitionData(state, event).flatMap(({ actions }) => actions).length,
      ).toBeLessThanOrEqual(1);
    }
  });

  it("leads back to the first state from every state", () => {
    const reachesHome = new Set([nameOf(edges[0]!.state)]);
    for (let size = 0; size < reachesHome.size;) {
      size = reachesHome.size;
      for (const { state, nextState } of edges)
        if (reachesHome.has(nameOf(nextState))) reachesHome.add(nameOf(state));
    }
    expect(reachesHome).toEqual(new Set(edges.map(({ state }) => nameOf(state))));
  });

  it("is the diagram in the docs (update it with vitest -u)", async () => {
    const id = (node: AnyStateNode) => node.path.join("_");
    const draw = (node: AnyStateNode, indent: string): string[] =>
      Object.values(node.states).flatMap((child) =>
        child.type === "atomic"
          ? [`${indent}state "${child.key}" as ${id(child)}`]
          : [
              `${indent}state "${child.key}" as ${id(child)} {`,
              ...draw(child, `${indent}  `),
              `${indent}  [*] --> ${id(child.initial.target[0]!)}`,
              `${indent}}`,
            ],
      );
    const guardOf = ({ guard }: AnyTransitionDefinition) => (typeof guard === "string" ? ` [${guard}]` : "");
    const arrows = nodes
      .flatMap(transitionsOf)
      .flatMap((transition) =>
        (transition.target ?? []).map(
          (target) =>
            `  ${id(transition.source)} --> ${id(target)}: ${transition.eventType}${guardOf(transition)}`,
        ),
      );
    const page = [
      "# The session machine",
      "",
      "Generated from `packages/core/src/machine/session-machine.ts` by its test. The three regions run in parallel.",
      "Arrows are facts from the log. Questions change no state, and are not drawn: see [architecture](architecture.md).",
      "",
      "```mermaid",
      "stateDiagram-v2",
      ...draw(sessionMachine.root, "  "),
      ...arrows,
      "```",
      "",
    ];
    await expect(page.join("\n")).toMatchFileSnapshot("../../../../docs/machine.md");
  });
});

const afterOverflow = [started("overflow"), ended("committed", true)];
const over: Question = { type: "check", pressure: "over" };
const near: Question = { type: "check", pressure: "near" };
const overflow: Question = { type: "overflow", stale: false };
const lastFailure: Question = { type: "failAttempt", retryable: false, hookAgreed: true };

it.each<[string, Fact[], Question, string | undefined]>([
  ["over the limit starts a run", [], over, "start"],
  ["near the limit starts a draft", [], near, "startDraft"],
  ["one draft at a time", [fact("draft_requested")], near, undefined],
  [
    "a failed draft is not requested again",
    [fact("draft_requested"), { type: "draft_dropped", failed: true }],
    near,
    undefined,
  ],
  ["appends go on while compacting", [started("threshold")], { type: "append" }, "accept"],
  ["a second manual run is refused", [started("threshold")], { type: "compact" }, "refuseBusy"],
  [
    "a move during a backoff is refused",
    [started("manual"), fact("attempt_failed")],
    { type: "navigate" },
    "refuseBusy",
  ],
  ["an append while branching is refused", [fact("navigation_started")], { type: "append" }, "refuseBusy"],
  ["an overflow joins a run", [started("manual")], overflow, "join"],
  ["a stale overflow only retries", afterOverflow, { type: "overflow", stale: true }, "retryTurn"],
  ["a second overflow shrinks harder", afterOverflow, overflow, "shrinkHarder"],
  ["a third overflow is final", [...afterOverflow, ...afterOverflow], overflow, "giveUp"],
  ["and stays final", [...afterOverflow, ...afterOverflow, fact("overflow_abandoned")], overflow, "giveUp"],
  ["until the next message", [...afterOverflow, ...afterOverflow, message(false)], overflow, "start"],
  ["an automatic run degrades", [started("threshold")], lastFailure, "degrade"],
  ["a manual run fails", [started("manual")], lastFailure, "failCompaction"],
  [
    "nothing degrades past a hook",
    [started("threshold")],
    { ...lastFailure, hookAgreed: false },
    "failCompaction",
  ],
  [
    "a wait does not degrade a manual run",
    [started("manual")],
    { type: "expireWait", hookAgreed: true },
    undefined,
  ],
  [
    "an abort ends a backoff",
    [started("manual"), fact("attempt_failed")],
    { type: "abort" },
    "abortCompaction",
  ],
  ["an abort pauses the trigger", [started("threshold"), ended("aborted"), message(false)], over, undefined],
  [
    "a user's message arms it again",
    [started("threshold"), ended("cancelled"), message(true)],
    over,
    "start",
  ],
  ["stopping a manual run does not pause it", [started("manual"), ended("aborted")], over, "start"],
  ["a hook that cancels a manual run does", [started("manual"), ended("cancelled")], over, undefined],
  ["a pause can be ended", [started("threshold"), ended("aborted"), fact("trigger_resumed")], over, "start"],
  ["and so can a stall", [started("threshold"), ended("failed")], { type: "resume" }, "accept"],
  ["an armed trigger has nothing to resume", [], { type: "resume" }, undefined],
  ["a failed run is not repeated at once", [started("threshold"), ended("failed")], over, undefined],
  ["a failed manual run does not stall the trigger", [started("manual"), ended("failed")], over, "start"],
])("%s", (_, given, when, then) => {
  expect(verdictOn(given.reduce(afterFact, INITIAL_MACHINE_STATE), when)).toBe(then);
});
