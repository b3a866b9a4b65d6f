import { migrateSessionEntries, parseSessionEntries } from "@earendil-works/pi-coding-agent";
import { countView, isMessage } from "@turnfold/core";
import {
  classifyProviderError,
  countText,
  formatNamed,
  readConversationFile,
  toPiEntries,
} from "@turnfold/formats";
import type { FormatName, Message, ProviderError } from "@turnfold/protocol";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { readPiFile } from "../support/read-pi-file.ts";
import { hasCorpus, readCorpus } from "../support/corpus.ts";
import { findRejection } from "../support/stand-in/check-context.ts";
import { jsonLines, repaired, shortened } from "./format-steps.ts";

// The file, its format, and how many of its messages need repair.
const HISTORIES: Array<[string, Exclude<FormatName, "generic">, number]> = [
  ["pi-refactor-v1.jsonl", "pi", 1],
  ["pi-gpt-v3.jsonl", "pi", 0],
  ["pi-claude-v3.jsonl", "pi", 0],
  ["openai-chat-airline.json", "openai-chat", 0],
  ["openai-chat-chinese.json", "openai-chat", 0],
  ["openai-chat-images.json", "openai-chat", 0],
  ["openai-responses-go.json", "openai-responses", 0],
  // Its transcript logged 18 results before their calls.
  ["anthropic-go.json", "anthropic", 35],
];

function messagesOf(name: string): Message[] {
  const file = readConversationFile(readCorpus(name));
  return file.kind === "messages"
    ? file.messages
    : file.entries.filter(isMessage).map(({ message }) => message);
}

describe.skipIf(!hasCorpus).each(HISTORIES)("%s", (name, formatName, repairs) => {
  const format = formatNamed(formatName);

  it("is detected, and is valid once repaired", () => {
    expect(readConversationFile(readCorpus(name)).format).toBe(formatName);
    const messages = messagesOf(name);
    expect(format.repair(messages)).toHaveLength(repairs);
    expect(
      findRejection(formatName, repaired(format, [...messages, { role: "user", content: "Go on" }])),
    ).toBeUndefined();
  });

  it("stays valid with every message shortened", () => {
    const messages = messagesOf(name);
    const short = messages.map((message) => shortened(format, message, "[removed]"));
    const tokens = (list: Message[]) =>
      list.reduce((sum, message) => sum + countView(format.view(message), countText), 0);
    for (const message of short) format.validate(message, "message");
    expect(format.repair(short)).toHaveLength(repairs);
    expect(tokens(short)).toBeLessThan(tokens(messages) * 0.6);
  });

  it("exports as a file that can be imported", () => {
    const entries = messagesOf(name).flatMap((message, index) =>
      toPiEntries(
        {
          type: "message",
          id: `e${index}`,
          parentId: index ? `e${index - 1}` : null,
          timestamp: "2026-01-01T00:00:00Z",
          message,
        },
        format,
      ),
    );
    expect(readPiFile(jsonLines([{ type: "session", version: 3, id: "s" }, ...entries])).entries).toEqual(
      entries,
    );
  });

  it("is counted within 5% as one text", () => {
    const text = readCorpus(name);
    expect(Math.abs(countText(text) / countTokens(text, { disallowedSpecial: new Set() }) - 1)).toBeLessThan(
      0.05,
    );
  });
});

describe.skipIf(!hasCorpus)("the corpus", () => {
  it.each(HISTORIES.filter(([, format]) => format === "pi"))("migrates %s as Pi does", (name) => {
    const { header, entries } = readPiFile(readCorpus(name));
    const theirs = parseSessionEntries(readCorpus(name));
    migrateSessionEntries(theirs);
    // Pi makes up random ids for version 1.
    const ourIds = new Map(theirs.slice(1).map(({ id }, index) => [id, entries[index]?.id]));
    const withOurIds = theirs.map((record) =>
      Object.fromEntries(
        Object.entries(record).map(([key, value]) => [key, ourIds.get(value as string) ?? value]),
      ),
    );
    expect([header, ...entries]).toEqual(withOurIds);
  });

  it("has every provider error classified as labelled", () => {
    const rows = JSON.parse(readCorpus("provider-errors.json")) as Array<ProviderError & { kind: string }>;
    const classified = rows.map((row) => {
      const { kind, transient } = classifyProviderError(row);
      return { ...row, kind: kind === "overflow" ? kind : transient ? "transient" : "fatal" };
    });
    expect(classified).toEqual(rows);
  });
});
