import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import type { Message, SessionService } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { ID, useEngines, words } from "../engine/harness.ts";
import { fromJsonLines } from "../support/example-files.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { BEHAVIOR_STORES } from "../support/stores.ts";

const text = (content: string) => [{ type: "text", text: content }];
const usage = {
  input: 0,
  output: 0,
  cacheRead: 0,
  cacheWrite: 0,
  totalTokens: 0,
  cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
};
const reply = (content: unknown[], stopReason: string) => ({
  role: "assistant",
  content,
  api: "openai-completions",
  provider: "house",
  model: "large",
  usage,
  stopReason,
  timestamp: 1,
});
const turns = (count: number, from: number, resultTokens = 900): Message[] =>
  Array.from({ length: count }, (_, index) => from + index).flatMap((turn) => [
    { role: "user", content: text(`Question ${turn}?`), timestamp: 1 },
    reply(
      [{ type: "toolCall", id: `c${turn}`, name: "read", arguments: { path: `f${turn}.go` } }],
      "toolUse",
    ),
    {
      role: "toolResult",
      toolCallId: `c${turn}`,
      toolName: "read",
      content: text(words(resultTokens)),
      isError: false,
      timestamp: 1,
    },
    reply(text(`Answer ${turn}.`), "stop"),
  ]);
const prompt = {
  role: "system",
  content: "You write Go.",
  sections: { style: "Use tabs." },
  toolsAdded: [{ name: "read", description: "Reads.", parameters: {} }],
  timestamp: 1,
};
const revision = { role: "system", content: "", sections: { style: "Use gofmt." }, timestamp: 2 };

const exportOf = async (sessions: SessionService, id: string) =>
  (await Array.fromAsync(await sessions.export(id))).join("");
const openInPi = (jsonl: string) =>
  SessionManager.open(join(scratchFolder({ "session.jsonl": jsonl }), "session.jsonl"));
const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** At each leaf, and at each entry that changes the context in place. Answers the number of leaves. */
async function expectSameContexts(sessions: SessionService, jsonl: string) {
  const pi = openInPi(jsonl);
  const entries = pi.getEntries();
  const leaves = entries.filter(({ id }) => !entries.some(({ parentId }) => parentId === id));
  await sessions.configure(ID, { settings: { compaction: { enabled: false } } });
  for (const { id } of [
    ...leaves,
    ...entries.filter(({ type }) => ["compaction", "context_edit", "branch_summary"].includes(type)),
  ]) {
    pi.branch(id);
    await sessions.navigate(ID, { targetId: id });
    expect(asJson((await sessions.context(ID)).messages)).toEqual(asJson(pi.buildSessionContext().messages));
  }
  return leaves.length;
}

describe.each(BEHAVIOR_STORES)("with Pi's SessionManager, on %s", (kind) => {
  const start = useEngines(kind);

  it("Pi builds our context at every leaf of an exported tree", async () => {
    const { sessions, compactions } = await start();
    const add = async (messages: Message[]) => {
      const { entryIds } = await sessions.append(ID, { format: "pi", messages });
      await sessions.context(ID);
      return entryIds;
    };
    const trunk = await add([prompt, ...turns(8, 0), revision, ...turns(6, 8)]);
    await add(turns(9, 20));
    await add(turns(1, 30, 30_000).slice(0, 3));
    await sessions.navigate(ID, { targetId: trunk[8]!, summarize: true, label: "second try" });
    const side = await add(turns(14, 40));
    await sessions.navigate(ID, { targetId: side[43]!, summarize: true });
    await add(turns(2, 60));
    await sessions.navigate(ID, { targetId: trunk.at(-1)! });
    expect((await compactions()).length).toBeGreaterThanOrEqual(4);

    const { messages } = await sessions.context(ID, { maxWaitMs: 30_000 });
    const jsonl = await exportOf(sessions, ID);
    expect(asJson(openInPi(jsonl).buildSessionContext().messages)).toEqual(asJson(messages));
    expect(await expectSameContexts(sessions, jsonl)).toBe(4);
  });

  it("a session that Pi wrote comes back unchanged, and has the same contexts here", async () => {
    const folder = scratchFolder();
    const pi = SessionManager.create(folder, folder);
    const add = (messages: Message[]) => messages.map((message) => pi.appendMessage(message as never));
    pi.appendModelChange("house", "large");
    const first = add([prompt, ...turns(3, 0, 20), revision, ...turns(1, 3, 20)]);
    pi.appendCustomEntry("notes", { nested: [1, { deep: null }] });
    pi.appendCustomMessageEntry("reminder", "Mind the tests.", true, { level: 1 });
    pi.appendCompaction("First summary.", first[9]!, 5000, { readFiles: ["f0.go"], modifiedFiles: [] });
    const second = add(turns(2, 10, 20));
    pi.appendContextEdit(second[2]!, { content: "Redacted." });
    pi.appendContextEdit(second[4]!, null);
    pi.appendCompaction("Second summary.", first[14]!, 6000, undefined, true);
    pi.appendLabelChange(second[0]!, "here");
    pi.branchWithSummary(first[4]!, "A branch was left.");
    add(turns(1, 20, 20));
    pi.appendCompaction("Keeps nothing.", null, 100);
    add(turns(1, 21, 20));
    pi.appendSessionInfo("A name");
    const written = readFileSync(pi.getSessionFile()!, "utf8");

    const { sessions } = await start({ session: null });
    await sessions.import(ID, [written]);
    expect(fromJsonLines(await exportOf(sessions, ID))).toEqual(fromJsonLines(written));
    expect(await exportOf(sessions, ID)).toBe(written);
    expect(await expectSameContexts(sessions, written)).toBe(2);
    await expect(sessions.import(ID, [written])).rejects.toMatchObject({ code: "already_exists" });
  });

  it("Pi opens a session of another format at the leaf that we moved to", async () => {
    const { sessions, add } = await start();
    const { entryIds } = await add(
      ["One.", "Two.", "Three.", "Four."].map((content, index) => ({
        role: index % 2 ? "assistant" : "user",
        content,
      })),
    );
    await sessions.navigate(ID, { targetId: entryIds[1]! });
    expect(openInPi(await exportOf(sessions, ID)).buildSessionContext().messages).toMatchObject([
      { role: "user" },
      { content: text("Two.") },
    ]);
  });
});
