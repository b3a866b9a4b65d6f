import { describe, expect, it } from "vitest";
import { measureView } from "../entries/describe-entry.ts";
import { chat, finish, given, text } from "../testing/given.ts";
import { decide } from "./decide.ts";

describe("the trigger", () => {
  it("does nothing, and reads no entry, well under the limit", () => {
    const session = given();
    session.append(chat(2));
    const messages = [{ message: text("user", 9), measured: measureView(text("user", 9), session.deps) }];
    const decided = decide<"append">(
      { ...session.session, pathTo: () => undefined },
      { type: "append", format: "generic", messages },
      session.deps,
    );
    expect(finish(decided)).toMatchObject({ events: [{ type: "entry_appended" }] });
  });

  it("asks for the entries when it needs them", () => {
    const session = given();
    session.append(chat(2));
    const { state } = session.session;
    const messages = chat(9).map((view) => ({ message: view, measured: measureView(view, session.deps) }));
    const decided = decide<"append">(
      { state, pathTo: () => undefined },
      { type: "append", format: "generic", messages },
      session.deps,
    );
    expect(finish(decided)).toMatchObject({ needs: { leaf: state.version } });
  });

  it("requests one draft near the limit", () => {
    const session = given();
    expect(session.append(chat(9)).types).toContain("draft_requested");
    expect(session.append(chat(1)).types).toEqual([]);
  });

  it("keeps the newest turn out of a draft, since a backend may yet take a reminder out of it", () => {
    const session = given();
    session.append(chat(6));
    session.append([text("user", 10, "The question"), text("user", 10, "A reminder")]);
    const { branch, task } = session.thread;
    expect(task!.cut!.keptFrom).toBeLessThanOrEqual(branch.messages.at(-2)!.logged.position);
  });

  it("commits a ready draft in the write that crosses the limit", () => {
    const session = given();
    session.append(chat(9));
    session.when({ type: "deliverSummary", finished: session.summaryOf(200) });
    const { types, events } = session.append(chat(4));
    expect(types).toEqual(["compaction_started", "context_reset", "compaction_ended"]);
    expect(events.at(-1)).toMatchObject({ outcome: "committed", draftHit: true });
  });

  it("adopts a draft that is still being written", () => {
    const session = given();
    session.append(chat(9));
    const { id } = session.thread.task!;
    expect(session.append(chat(4)).types).toEqual(["compaction_started"]);
    expect(session.thread.state.work).toMatchObject({ kind: "compaction", task: { id } });
  });

  it("shortens a last message that cannot fit, with no model", () => {
    const { events } = given().append([text("user", 30_000)]);
    expect(events).toContainEqual(
      expect.objectContaining({ entry: expect.objectContaining({ shortened: true }) }),
    );
    expect(events.map(({ type }) => type)).not.toContain("task_requested");
  });

  it("stays off when compaction is disabled", () => {
    expect(given({ settings: { compaction: { enabled: false } } }).append(chat(20)).types).toEqual([
      "configured",
    ]);
  });
});
