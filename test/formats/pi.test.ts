import { buildSessionContext, type SessionEntry, SessionManager } from "@earendil-works/pi-coding-agent";
import { textOf } from "@turnfold/core";
import { formatNamed, toPiEntries } from "@turnfold/formats";
import type { Entry, Message } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { readPiFile } from "../support/read-pi-file.ts";
import { DIALECTS } from "./dialects.ts";
import { jsonLines, shortened } from "./format-steps.ts";

const format = formatNamed("pi");
const write = DIALECTS.pi;
const shell = { role: "bashExecution", command: "make", output: "x".repeat(100), exitCode: 2 };

function sessionOf(messages: Message[]) {
  const session = SessionManager.inMemory();
  return { session, ids: messages.map((message) => session.appendMessage(message as never)) };
}

describe("as Pi's SessionManager", () => {
  it("builds the system checkpoint and both summaries", () => {
    const tool = (name: string, description = "") => ({ name, description, parameters: {} });
    const system = [
      {
        role: "system",
        content: "Be brief",
        sections: { a: "1", b: "2" },
        toolsAdded: [tool("read"), tool("write")],
        timestamp: 1,
      },
      {
        role: "system",
        content: "",
        sections: { a: null, c: "3" },
        toolsRemoved: [{ name: "read" }],
        toolsAdded: [tool("read", "new")],
        timestamp: 2,
      },
      {
        role: "system",
        content: [
          { type: "text", text: "One" },
          { type: "text", text: "Two" },
        ],
        timestamp: 3,
      },
    ];
    const { session, ids } = sessionOf([...system, ...write.user("Go")]);
    const compactionId = session.appendCompaction("Earlier", ids[3]!, 99);
    const branchId = session.branchWithSummary(compactionId, "Elsewhere");
    const timeOf = (id: string) => Date.parse(session.getEntry(id)!.timestamp);
    expect(session.buildSessionContext().messages).toEqual([
      format.foldSystem?.(system, timeOf(compactionId)),
      format.summaryMessage({
        kind: "compaction",
        text: "Earlier",
        tokensBefore: 99,
        timestamp: timeOf(compactionId),
      }),
      ...write.user("Go"),
      format.summaryMessage({
        kind: "branch",
        text: "Elsewhere",
        fromId: compactionId,
        timestamp: timeOf(branchId),
      }),
    ]);
  });

  it("applies edits, and reads back the file that holds them", () => {
    const messages = [...write.user("Go"), ...write.calls(["a"]), ...write.results(["a"])];
    const { session, ids } = sessionOf(messages);
    for (const id of ids) session.appendContextEdit(id, { content: "Edited" });
    expect(messages.map((message) => format.applyEdit(message, { content: "Edited" }))).toEqual(
      session.buildSessionContext().messages,
    );
    const file = jsonLines([session.getHeader(), ...session.getEntries()]);
    const { header, entries } = readPiFile(file);
    expect(jsonLines([header, ...entries])).toBe(file);
  });
});

describe("the pi format", () => {
  it("views a system message's sections and tools", () => {
    const { parts } = format.view({
      role: "system",
      content: "",
      sections: { cwd: "/project" },
      toolsAdded: [{ name: "read" }],
    });
    expect(textOf(parts)).toBe('/project\n{"toolsAdded":[{"name":"read"}]}');
  });

  it("views and shortens a shell execution", () => {
    expect(textOf(format.view(shortened(format, shell)).parts)).toMatch(
      /^\$ make\nx+\[…\]x+\n\[exit code 2\]$/,
    );
    expect(format.view({ ...shell, excludeFromContext: true })).toMatchObject({
      role: "shell",
      unsent: true,
    });
  });

  it("finds hidden reasoning in a signature, and not in a signature over visible thinking", () => {
    const signatures = ["signed", JSON.stringify({ type: "reasoning", encrypted_content: "sealed" })];
    const content = signatures.map((thinkingSignature) => ({
      type: "thinking",
      thinking: "Hm",
      thinkingSignature,
    }));
    expect(format.view({ role: "assistant", content }).parts).toEqual([
      { type: "reasoning", text: "Hm" },
      { type: "reasoning", text: "Hm", encrypted: "sealed" },
    ]);
  });

  it("takes neither calls nor usage from a reply that broke off", () => {
    const reply = {
      ...write.calls(["a"])[0],
      provider: "p",
      model: "m",
      usage: { input: 5, cacheRead: 5, output: 1 },
    };
    const aborted = { ...reply, stopReason: "aborted" };
    expect(format.embeddedCall?.(reply)).toMatchObject({ model: "p/m", usage: { input: 10, output: 1 } });
    expect(format.embeddedCall?.(aborted)).toEqual({ model: "p/m" });
    expect(format.view(aborted).unsent).toBe(true);
    expect(format.repair([aborted, ...write.user("Again")])).toEqual([]);
  });

  it("lets what Pi holds back or never sends stand before a result", () => {
    const between = [
      { role: "system", content: "" },
      { ...shell, excludeFromContext: true },
      { role: "notification" },
    ];
    for (const message of between) format.validate(message, "m");
    expect(
      format.repair([...write.calls(["a"]), ...between, ...write.results(["a"]), ...write.user("Go")]),
    ).toEqual([]);
  });
});

describe("toPiEntries", () => {
  const timestamp = "2026-01-01T00:00:00.000Z";

  it.each(["openai-chat", "openai-responses", "anthropic", "generic"] as const)(
    "exports a compacted and edited %s session",
    (name) => {
      const dialect = DIALECTS[name];
      const messages = [
        ...dialect.user("Old"),
        ...dialect.user("Go"),
        ...dialect.calls(["a", "b"]),
        ...dialect.results(["a", "b"]),
      ];
      const last = messages.length - 1;
      const system =
        name === "generic"
          ? { role: "system", parts: [{ type: "text", text: "Be brief" }] }
          : { role: "system", content: "Be brief" };
      const entries = [
        ...messages.map((message) => ({ type: "message", message })),
        {
          type: "context_edit",
          targetId: `e${last}`,
          replacement: { message: dialect.results(["a", "b"], "edited").at(-1) },
        },
        {
          type: "compaction",
          summary: "Earlier",
          firstKeptEntryId: "e1",
          tokensBefore: 9,
          systemMessages: [system],
        },
      ].map((fields, index): Entry => ({
        ...fields,
        id: `e${index}`,
        parentId: index ? `e${index - 1}` : null,
        timestamp,
      }));
      const exported = entries.flatMap((entry) => toPiEntries(entry, formatNamed(name)));
      const read = readPiFile(jsonLines([{ type: "session", version: 3, id: "s" }, ...exported]));
      const context = buildSessionContext(read.entries as unknown as SessionEntry[]).messages;
      expect(context.filter(({ role }) => role !== "assistant")).toMatchObject([
        { role: "system", content: "Be brief" },
        { role: "compactionSummary", summary: "Earlier" },
        { role: "user", content: [{ text: "Go" }] },
        { role: "toolResult", toolCallId: "a" },
        { role: "toolResult", toolCallId: "b", content: [{ text: "edited" }] },
      ]);
    },
  );

  it("exports an image's bytes, and names one given by URL", () => {
    const content = ["data:image/png;base64,AAAA", "https://example.com/a.png"].map((url) => ({
      type: "image_url",
      image_url: { url },
    }));
    const entry = { type: "message", id: "a", parentId: null, timestamp, message: { role: "user", content } };
    expect(toPiEntries(entry, formatNamed("openai-chat"))).toMatchObject([
      {
        message: {
          content: [
            { type: "image", data: "AAAA", mimeType: "image/png" },
            { text: "[image https://example.com/a.png]" },
          ],
        },
      },
    ]);
  });
});
