import { describe, expect, it } from "vitest";
import { chat, given, type GivenSession } from "../testing/given.ts";

describe("a move in the tree", () => {
  const moveTo = (session: GivenSession, index: number, summarize = false) => {
    const { entry, position } = session.thread.branch.messages.at(index)!.logged;
    return session.when({
      type: "navigate",
      request: { targetId: entry.id, summarize },
      destination: position,
    });
  };

  it("leaves a draft running if the new branch has its span", () => {
    const session = given();
    session.append(chat(10));
    expect(moveTo(session, -2).types).toEqual([
      "navigation_started",
      "leaf_moved",
      "context_reset",
      "navigation_ended",
    ]);
    expect(session.thread.state.work?.kind).toBe("draft");
  });

  it("drops a draft whose span it leaves", () => {
    const session = given();
    session.append(chat(10));
    expect(moveTo(session, 1).events).toContainEqual(
      expect.objectContaining({ type: "draft_dropped", why: "outdated" }),
    );
  });

  it("refuses messages while a branch summary is written", () => {
    const session = given();
    session.append(chat(3));
    expect(moveTo(session, 1, true).types).toEqual(["navigation_started", "task_requested"]);
    expect(() => session.append(chat(1))).toThrow("A move in the tree is running");
  });
});
