import { MISSING_RESULT_TEXT, textOf } from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import { formatNameSchema, type Message } from "@turnfold/protocol";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findRejection } from "../support/stand-in/check-context.ts";
import { DIALECTS } from "./dialects.ts";
import { repaired, shortened } from "./format-steps.ts";

describe.each(formatNameSchema.options)("the %s format", (name) => {
  const format = formatNamed(name);
  const write = DIALECTS[name];
  const partsOf = (messages: Message[]) => messages.flatMap((message) => format.view(message).parts);
  const resultsOf = (messages: Message[]) =>
    partsOf(messages).flatMap((part) =>
      part.type === "toolResult" ? [`${part.callId}: ${textOf(part.content)}`] : [],
    );
  const asked = [...write.user("Go"), ...write.calls(["a", "b"])];

  it("accepts unknown fields, and keeps them through shortening", () => {
    for (const message of [...asked, ...write.results(["a"])]) {
      const extended = { ...message, future: { field: 1 } };
      format.validate(extended, "message");
      expect(format.view(extended)).toEqual(format.view(message));
      expect(shortened(format, extended)).toEqual(extended);
    }
  });

  it("refuses the calls and results of every other format", () => {
    for (const other of formatNameSchema.options.filter((option) => option !== name)) {
      for (const message of [...DIALECTS[other].calls(["a"]), ...DIALECTS[other].results(["a"])]) {
        expect(() => format.validate(message, "messages[4]")).toThrow(
          new RegExp(`^messages\\[4\\]\\..*belongs to the ${other} format`),
        );
      }
    }
  });

  it("ends a summary's message with the summary", () => {
    const message = format.summaryMessage({
      kind: "compaction",
      text: "## Goal\nShip",
      timestamp: 1,
      tokensBefore: 9,
    });
    format.validate(message, "summary");
    expect(textOf(format.view(message).parts)).toMatch(/## Goal\nShip$/);
    expect(format.repair([message, ...write.calls(["a"]), ...write.results(["a"])])).toEqual([]);
  });

  it("shortens prose, results and the strings in arguments", () => {
    const long = 'say "hi"\n'.repeat(100);
    const messages = [
      ...write.user(long),
      ...write.calls(["a"], { path: "a.ts", edits: [{ long }] }),
      ...write.results(["a"], long),
    ];
    const parts = partsOf(messages.map((message) => shortened(format, message))).filter(
      ({ type }) => type !== "reasoning",
    );
    const clipped = expect.stringMatching(/^say[^]{21}\[…\][^]{16}$/);
    expect(parts).toMatchObject([
      { text: clipped },
      { input: { path: "a.ts", edits: [{ long: clipped }] } },
      { content: [{ text: clipped }] },
    ]);
  });

  it("leaves alone a valid history, and calls that are still open at its end", () => {
    expect(format.repair([...asked, ...write.results(["b", "a"]), ...write.reply("Done")])).toEqual([]);
    expect(format.repair(asked)).toEqual([]);
  });

  it("answers the calls that a context's last results leave out, unless the agent does so itself", () => {
    const history = [...write.user("Go."), ...write.calls(["a", "b"]), ...write.results(["a"])];
    expect(JSON.stringify(format.repair(history)).includes(MISSING_RESULT_TEXT)).toBe(format.name !== "pi");
  });

  it("answers a call that the user interrupted", () => {
    const messages = repaired(format, [...asked, ...write.results(["a"]), ...write.user("Stop")]);
    expect(resultsOf(messages)).toEqual(["a: done", `b: ${MISSING_RESULT_TEXT}`]);
    expect(messages.at(-1)).toEqual(write.user("Stop")[0]);
  });

  it("passes a late result on as text", () => {
    const messages = repaired(format, [
      ...asked,
      ...write.results(["a"]),
      ...write.user("Stop"),
      ...write.results(["b"], "late news"),
    ]);
    expect(resultsOf(messages)).toEqual(["a: done", `b: ${MISSING_RESULT_TEXT}`]);
    expect(format.view(messages.at(-1)!)).toMatchObject({
      role: "user",
      parts: [{ text: expect.stringMatching(/out of turn.*\nlate news$/) }],
    });
  });

  it("pairs a reused id by position, and renames it where the provider needs that", () => {
    const round = (text: string) => [...write.calls(["a"]), ...write.results(["a"], text)];
    const second = name === "anthropic" || name === "openai-responses" ? "a_1" : "a";
    expect(resultsOf(repaired(format, [...write.user("Go"), ...round("one"), ...round("two")]))).toEqual([
      "a: one",
      `${second}: two`,
    ]);
    const parallel = [
      ...write.user("Go"),
      ...write.calls(["a", "a"]),
      ...write.results(["a"], "one"),
      ...write.results(["a"], "two"),
    ];
    expect(resultsOf(repaired(format, parallel))).toEqual(["a: one", "a_1: two"]);
  });

  it("makes any history valid, loses no result's text, and has nothing to repair a second time", async () => {
    const ids = fc.array(fc.constantFrom("a", "b", "a_1"), { minLength: 1, maxLength: 3 });
    const step = fc.oneof(
      fc.constantFrom("Go", "").map((text) => write.user(text)),
      fc.constantFrom("Done", "").map((text) => write.reply(text)),
      ids.map((list) => write.calls(list)),
      ids.map((list) => write.calls(list).slice(0, 1)),
      ids.map((list) => write.results(list, "payload")),
      ids.map((list) => [...write.calls(list), ...write.results(list, "payload")]),
    );
    const payloads = (messages: Message[]) => JSON.stringify(messages).split("payload").length;
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 10 }), (steps) => {
        const history = [...steps.flat(), ...write.user("Go on")];
        const before = structuredClone(history);
        const messages = repaired(format, history);
        for (const message of messages) format.validate(message, "message");
        if (name !== "generic") expect(findRejection(name, messages)).toBeUndefined();
        expect(format.repair(messages)).toEqual([]);
        expect(payloads(messages)).toBe(payloads(history));
        expect(history).toEqual(before);
      }),
      { seed: 7, numRuns: 400 },
    );
  });

  it("repairs 30,000 parallel calls that share one id", () => {
    const ids = Array.from({ length: 30_000 }, () => "a");
    const results = resultsOf(
      repaired(format, [...write.user("Go"), ...write.calls(ids), ...write.user("Stop")]),
    );
    expect(new Set(results).size).toBe(ids.length);
  });
});
