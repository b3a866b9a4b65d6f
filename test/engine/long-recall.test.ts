import { describe, expect, it, vi } from "vitest";
import { BEHAVIOR_STORES } from "../support/stores.ts";
import { assistant, ID, result, useEngines, user } from "./harness.ts";

const filler = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    (index % 2 ? assistant : user)(`The build failed at step ${index}, and a test of row i is slow.`),
  );

const FACTS = [
  "We call readAuditLog twice.",
  "The test failed on Tuesday.",
  "Commit a3f9c2e71 was reverted.",
  "数据库连接超时了",
  "Use row[i] there.",
  "The microservices are copied nightly.",
  `${"x ".repeat(200_000)}the far end`,
];

describe.each(BEHAVIOR_STORES)("recall in a long session on %s", (kind) => {
  const start = useEngines(kind);

  async function startLong() {
    const started = await start({ session: {}, runJobs: false });
    const history = [...FACTS.map(user), ...filler(3000)];
    const { entryIds } = await started.add(history);
    // The first search starts the index, and the second waits for it.
    for (const q of ["first", "second"]) await started.sessions.recall(ID, { q });
    const found = async (q: string, branch?: string) =>
      (await started.sessions.recall(ID, { q, branch })).hits.map(({ entryId }) => entryIds.indexOf(entryId));
    const excerpts = async (q: string) =>
      (await started.sessions.recall(ID, { q })).hits.map(({ excerpt }) => excerpt);
    return { ...started, history, entryIds, found, excerpts };
  }

  it("finds what a reading of the whole branch finds", async () => {
    const { found } = await startLong();
    const queries = ["audit log", "test failed", "a3f9c", "连接", "row[i]", "copy", "far end"];
    for (const [fact, q] of queries.entries()) expect([q, (await found(q))[0]]).toEqual([q, fact]);
    expect(await found("services")).toEqual([5]);
    for (const q of ['"', "* OR NEAR(", "\0", "-"]) expect(await found(q)).toEqual([]);
  });

  it("reads few messages after its first search, and finds the new ones", async () => {
    const { store, add, excerpts } = await startLong();

    await add([user("It passed on Wednesday.")]);
    const read = vi.spyOn(store.log, "read");
    expect((await excerpts("Wednesday build"))[0]).toBe("It passed on Wednesday.");
    const slices = await Promise.all(read.mock.results.map(({ value }) => value));
    expect(slices.flatMap(({ events }) => events).length).toBeLessThan(100);
  });

  it("keeps to its branch", async () => {
    const { sessions, entryIds, found } = await startLong();
    expect((await found("2999"))[0]).toBe(FACTS.length + 2999);
    await sessions.navigate(ID, { targetId: entryIds[2500]!, exact: true });
    expect(await found("2999")).toEqual([]);
    expect(await found("2999", entryIds.at(-1))).toEqual([FACTS.length + 2999]);
  });

  it("follows revisions and redactions", async () => {
    const { sessions, history, found, excerpts } = await startLong();
    expect(await found("Tuesday")).toEqual([1]);
    const messages = history.with(1, user("The test failed on Friday."));
    await sessions.sync(ID, { format: "openai-chat", messages, reply: "plan" });
    expect([await found("Tuesday"), await found("Friday")]).toEqual([[], [1]]);
    await sessions.redact(ID, { text: "a3f9c2e71" });
    expect(await found("a3f9c2e71")).toEqual([]);
    expect((await excerpts("reverted"))[0]).not.toContain("a3f9c");
  });

  it("passes over an earlier search and its result", async () => {
    const { add, found } = await startLong();
    const call = { id: "r", type: "function", function: { name: "recall", arguments: '{"q":"Tuesday"}' } };
    await add([{ role: "assistant", tool_calls: [call] }, result("r", FACTS[1]!)]);
    expect(await found("Tuesday")).toEqual([1]);
  });
});
