import { describe, expect, it } from "vitest";
import { readImport } from "./read-import.ts";

const timestamp = "2026-01-01T00:00:00.000Z";
const header = { type: "session", version: 3, id: "s", timestamp, cwd: "/project" };
const message = { role: "user", content: "Hello\u2028again", timestamp: 1 };
const first = { type: "message", id: "a", parentId: null, timestamp, message };
const second = (fields: object) => ({ ...first, id: "b", parentId: "a", ...fields });
const file = (...records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

describe("readImport", () => {
  const clean = file(
    { ...header, extra: 1 },
    { ...first, extra: [1] },
    second({ type: "future", data: null }),
  );

  it("keeps unknown entries and fields", async () => {
    const session = await readImport([clean]);
    expect(file(session.header, ...session.entries)).toBe(clean);
  });

  it("reads the same with a byte-order mark, CRLF, blank lines, no last line break, and in any pieces", async () => {
    const saved = `\ufeff${clean.trimEnd().replaceAll("\n", "\r\n \r\n")}`;
    expect(await readImport(saved.split(""))).toEqual(await readImport([clean]));
  });

  it("gives version 1 ids by position, and renames hook messages", async () => {
    const session = await readImport([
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
    await expect(readImport([file(header, first), "\n", line])).rejects.toMatchObject({
      code: "invalid_request",
      message: expect.stringContaining(`line 4: ${problem}`),
    });
  });

  it("refuses a newer version, a missing header and an empty file", async () => {
    await expect(readImport([file({ ...header, version: 4 })])).rejects.toThrow(
      "line 1: version: 4 is newer",
    );
    await expect(readImport([file(first)])).rejects.toThrow("starts with a header");
    await expect(readImport([])).rejects.toThrow("is empty");
  });

  it("reads 120,000 entries from one piece, and lets other work run meanwhile", async () => {
    const lines = Array.from({ length: 120_000 }, (_, index) =>
      file({ ...first, id: `e${index}`, parentId: index ? `e${index - 1}` : null }),
    );
    let turns = 0;
    let pending = setImmediate(function count() {
      turns++;
      pending = setImmediate(count);
    });
    const { entries } = await readImport([file(header) + lines.join("")]);
    clearImmediate(pending);
    expect(entries).toHaveLength(120_000);
    expect(turns).toBeGreaterThan(200);
  });
});
