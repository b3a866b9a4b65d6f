import { readConversationFile } from "@turnfold/formats";
import { describe, expect, it } from "vitest";
import { recordingOf } from "../../services/cli/src/replay/recording.ts";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { fromJsonLines, toJsonLines } from "../support/example-files.ts";
import { findRejection } from "../support/stand-in.ts";
import { compacted, openSessions, readMessagesFile } from "./open-sessions.ts";

const timeAt = (second: number) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();
const timed = (records: object[]) =>
  toJsonLines(records.map((record, index) => ({ timestamp: timeAt(index), ...record })));

describe("a Claude Code transcript", () => {
  const line = (type: string, uuid: string, parentUuid: string | null, fields: object) => ({
    type,
    uuid,
    parentUuid,
    isSidechain: false,
    cwd: "/project",
    ...fields,
  });
  const user = (uuid: string, parent: string | null, content: unknown, fields = {}) =>
    line("user", uuid, parent, { message: { role: "user", content }, ...fields });
  const reply = (uuid: string, parent: string, id: string, block: object, fields = {}) =>
    line("assistant", uuid, parent, {
      message: { id, role: "assistant", model: "claude-opus-4-5", content: [block], usage: {} },
      ...fields,
    });
  const text = (words: string) => ({ type: "text", text: words });
  const call = (id: string) => ({ type: "tool_use", id, name: "Read", input: {} });
  const result = (id: string) => ({ type: "tool_result", tool_use_id: id, content: `output ${id}` });

  it("gives one message for a reply and one for its results, from the last branch alone", () => {
    const file = readMessagesFile(
      timed([
        { type: "summary", summary: "A title", leafUuid: "elsewhere" },
        user("u1", null, "Go"),
        reply("x", "u1", "rewound", text("Rewound")),
        reply("a1", "u1", "r1", text("Reading")),
        reply("a2", "a1", "r1", call("A")),
        user("t1", "a2", [result("A")]),
        reply("a3", "a2", "r1", call("B")),
        user("side", null, "A sub-agent's task", { isSidechain: true }),
        user("t2", "a3", [result("B")]),
        user("t2", "a3", [result("B")]),
        line("attachment", "h", "t2", { attachment: { type: "hook_success" } }),
        line("attachment", "q", "h", { attachment: { type: "queued_command", prompt: "Also this" } }),
        reply("e", "q", "r2", text("API Error"), { isApiErrorMessage: true }),
        user("m", "never written", "A skill's text", { isMeta: true }),
        reply("a4", "m", "r3", text("Done")),
        { type: "file-history-snapshot", messageId: "u1" },
        reply("side2", "side", "r4", text("A sub-agent's reply"), { isSidechain: true }),
      ]),
    );
    expect(file).toMatchObject({ format: "anthropic", model: "claude-opus-4-5", cwd: "/project" });
    expect(file.messages).toEqual([
      { role: "user", content: "Go" },
      { role: "assistant", content: [text("Reading"), call("A"), call("B")] },
      { role: "user", content: [result("A"), result("B")] },
      { role: "user", content: "Also this" },
      { role: "user", content: "A skill's text" },
      { role: "assistant", content: [text("Done")] },
    ]);
    expect(recordingOf(file).calls.map(({ at }) => new Date(at).toISOString())).toEqual([
      timeAt(1),
      timeAt(13),
    ]);
  });

  it("reads a sub-agent's own file", () => {
    const aside = { isSidechain: true };
    const file = timed([user("u", null, "Task", aside), reply("a", "u", "r", text("Done"), aside)]);
    expect(readMessagesFile(file).messages).toHaveLength(2);
  });

  it("goes on from its own compaction, and keeps what came before for recall and replay", async () => {
    const file = timed([
      user("u1", null, "The codeword is marzipan"),
      reply("a1", "u1", "r1", text("Noted")),
      user("u2", "a1", "Kept question"),
      reply("a2", "u2", "r2", text("Kept answer")),
      line("system", "b", null, {
        subtype: "compact_boundary",
        logicalParentUuid: "a2",
        compactMetadata: { preservedSegment: { headUuid: "u2", anchorUuid: "s", tailUuid: "a2" } },
      }),
      user("s", "b", "Its own summary", { isCompactSummary: true }),
      user("u3", "s", "Next"),
      reply("a3", "u3", "r3", text("Last")),
    ]);
    const sessions = await openSessions();
    await sessions.import("s", [file]);
    for (const { messages } of [readMessagesFile(file), await sessions.context("s")]) {
      expect(messages).toHaveLength(5);
      expect(JSON.stringify(messages)).toMatch(/Its own summary.*Kept question.*Kept answer.*Next.*Last/);
    }
    const { hits } = await sessions.recall("s", { q: "marzipan" });
    expect(await sessions.entry("s", hits[0]!.entryId)).toMatchObject({ timestamp: timeAt(0) });
    expect(recordingOf(readConversationFile(file)).calls.map(({ input }) => input.length)).toEqual([1, 1, 1]);
  });

  it("names the line of a bad message, and ends on a cycle", () => {
    expect(() => readConversationFile(timed([user("u", null, "Go"), user("v", "u", 5)]))).toThrow(
      /^line 2: record\.message\.content/,
    );
    expect(readMessagesFile(timed([user("u", "v", "One"), user("v", "u", "Two")])).messages).toHaveLength(2);
  });
});

describe("a Codex rollout", () => {
  const message = (role: string, text: string) => ({
    type: "message",
    role,
    content: [{ type: role === "assistant" ? "output_text" : "input_text", text }],
  });
  const item = (payload: object) => ({ type: "response_item", payload });
  const turn = (words: string) => [message("user", words), message("assistant", `After ${words}`)];
  const opening = [
    { type: "session_meta", payload: { id: "s", cwd: "/project", base_instructions: { text: "Be brief" } } },
    { type: "turn_context", payload: { model: "gpt-5" } },
  ];

  it("gives the items, less events, snapshots and turns that were rolled back", () => {
    const file = readMessagesFile(
      timed([
        ...opening,
        ...turn("one").map(item),
        { type: "event_msg", payload: { type: "agent_message", message: "After one" } },
        item({ type: "ghost_snapshot", ghost_commit: {} }),
        ...[...turn("two"), message("user", "<turn_aborted>\n</turn_aborted>")].map(item),
        { type: "event_msg", payload: { type: "thread_rolled_back", num_turns: 1 } },
        ...turn("three").map(item),
      ]),
    );
    expect(file).toMatchObject({ format: "openai-responses", system: "Be brief", model: "gpt-5" });
    expect(file.messages).toEqual([...turn("one"), ...turn("three")]);
  });

  it.each([
    ["plain", "Its own summary", message("user", "Its own summary"), /Its own summary.*"one".*"two"/, 4],
    ["encrypted", "", { type: "compaction", encrypted_content: "opaque" }, /"one".*opaque.*"two"/, 5],
  ])("goes on from its own %s compaction", (_kind, summary, summaryItem, order, length) => {
    const payload = { message: summary, replacement_history: [message("user", "one"), summaryItem] };
    const file = readMessagesFile(
      timed([...opening, ...turn("one").map(item), { type: "compacted", payload }, ...turn("two").map(item)]),
    );
    expect(file.messages).toHaveLength(length);
    expect(JSON.stringify(file.messages)).toMatch(order);
    expect(recordingOf(file).calls).toHaveLength(2);
  });

  it("is read in its early form, with bare items", () => {
    const file = toJsonLines([{ id: "s", instructions: null }, { record_type: "state" }, ...turn("one")]);
    expect(readMessagesFile(file).messages).toEqual(turn("one"));
  });
});

describe.skipIf(!hasCorpus)("a real transcript", () => {
  it.each([
    ["claude-code-transcript.jsonl", "anthropic", "messages"],
    ["codex-rollout.jsonl", "openai-responses", "input"],
  ] as const)(
    "%s keeps every call and result, and compacts to a valid request",
    async (name, format, key) => {
      const text = readCorpus(`transcripts/${name}`);
      const linksIn = (values: unknown) =>
        JSON.stringify(values)
          .match(/"(tool_use_id|call_id)":"\w+"/g)
          ?.sort();
      const saved = fromJsonLines(text).flatMap((line) =>
        line.type === "event_msg" ? [] : (line.message ?? line.payload),
      );
      const { messages } = readMessagesFile(text);
      expect(linksIn(messages)?.length).toBeGreaterThan(40);
      expect(linksIn(messages)).toEqual(linksIn(saved));

      const body = await compacted(text, 5000);
      expect(body[key].length).toBeLessThan(messages.length / 2);
      expect(findRejection(format, body[key])).toBeUndefined();
    },
  );
});
