import { describe, expect, it } from "vitest";
import { readImport } from "./read-import.ts";

const timestamp = "2026-01-01T00:00:00.000Z";
const header = { type: "session", version: 3, id: "s", timestamp, cwd: "/project" };
const message = { role: "user", content: "Hello\u2028again", timestamp: 1 };
const first = { type: "message", id: "a", parentId: null, timestamp, message };
const second = (fields: object) => ({ ...first, id: "b", parentId: "a", ...fields });
const file = (...records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

async function readWhole(chunks: string[]) {
  const pages = await Array.fromAsync(readImport(chunks));
  return { header: pages[0]!.header, entries: pages.flatMap(({ entries }) => entries) };
}

describe("readImport", () => {
  const clean = file(
    { ...header, extra: 1 },
    { ...first, extra: [1] },
    second({ type: "future", data: null }),
  );

  it("keeps unknown entries and fields", async () => {
    const session = await readWhole([clean]);
    expect(file(session.header, ...session.entries)).toBe(clean);
  });

  it("reads the same with a byte-order mark, CRLF, blank lines, no last line break, and in any pieces", async () => {
    const saved = `\ufeff${clean.trimEnd().replaceAll("\n", "\r\n \r\n")}`;
    expect(await readWhole(saved.split(""))).toEqual(await readWhole([clean]));
  });

  it("gives version 1 ids by position, and renames hook messages", async () => {
    const session = await readWhole([
      file(
        { type: "session", id: "s" },
        { type: "message", timestamp, message: { ...message, role: "hookMessage" } },
        { type: "compaction", timestamp, summary: "S", tokensBefore: 9, firstKeptEntryIndex: 1 },
      ),
    ]);
    expect(session.header.version).toBe(3);
    expect(session.entries).toEqual([
      { type: "message", id: "00000001", parentId: null, timestamp, message: { ...message, role: "custom" } },
      {
        type: "compaction",
        id: "00000002",
        parentId: "00000001",
        timestamp,
        summary: "S",
        tokensBefore: 9,
        firstKeptEntryId: "00000001",
      },
    ]);
  });

  const compaction = { type: "compaction", summary: "S", tokensBefore: 1, firstKeptEntryId: "a" };
  const edit = { type: "context_edit", targetId: "a", replacement: null };
  it.each<[string, string]>([
    [file(second({})).slice(0, -20), "the JSON is cut off"],
    [file(second({}), second({})).replace("\n", ""), "more follows the end of a record"],
    ["secret words", "not valid JSON"],
    ["null", "expected a JSON object"],
    [file(header), "type: a second header"],
    [file(second({ id: "a" })), "id: an earlier entry also has"],
    [file(second({ parentId: "b" })), "parentId: no earlier entry"],
    [file(second({ timestamp: "yesterday" })), "timestamp:"],
    [file(second({ message: { role: "toolResult" } })), "message.toolCallId:"],
    [file(second({ ...compaction, summary: null })), "summary:"],
    [file(second({ ...compaction, firstKeptEntryId: "x" })), "firstKeptEntryId: no earlier entry"],
    [file(second({ ...compaction, systemMessage: "text" })), "systemMessage:"],
    [file(second({ type: "branch_summary", summary: "S" })), "fromId:"],
    [file(second({ ...edit, targetId: "x" })), "targetId: no earlier entry"],
    [file(second({ ...edit, replacement: { content: 1 } })), "replacement.content:"],
  ])("refuses a bad line (%#) by its number", async (line, problem) => {
    await expect(readWhole([file(header, first), "\n", line])).rejects.toMatchObject({
      code: "invalid_request",
      message: expect.stringContaining(`line 4: ${problem}`),
    });
  });

  it("refuses a newer version, a missing header and an empty file", async () => {
    await expect(readWhole([file({ ...header, version: 4 })])).rejects.toThrow("line 1: version: 4 is newer");
    await expect(readWhole([file(first)])).rejects.toThrow("starts with a header");
    await expect(readWhole([])).rejects.toThrow("is empty");
  });

  it("hands on a Pi session's first entries before it has read the rest", async () => {
    let linesRead = 0;
    function* lines() {
      yield file(header);
      for (; linesRead < 50_000; linesRead++)
        yield file({ ...first, id: `e${linesRead}`, parentId: linesRead ? `e${linesRead - 1}` : null });
    }
    let taken = 0;
    for await (const { entries } of readImport(lines())) {
      expect(entries.length).toBeLessThan(10_000);
      expect(linesRead - (taken += entries.length)).toBeLessThan(2);
    }
    expect(taken).toBe(50_000);
  });

  it("names the line of a fault in a record of megabytes", async () => {
    const messages = Array.from({ length: 30_000 }, () => ({ role: "user", content: "word ".repeat(20) }));
    const lines = JSON.stringify(messages, undefined, 1).split("\n");
    const read = (text: string[]) => readWhole([text.join("\n")]);
    await expect(read(lines.slice(0, 100_003))).rejects.toThrow("line 100003: the JSON is cut off");
    await expect(read(lines.with(100_002, '"role" "user",'))).rejects.toThrow("line 100003: not valid JSON");
  });
});
