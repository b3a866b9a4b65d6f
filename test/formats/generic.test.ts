import { formatNamed } from "@turnfold/formats";
import { expect, it } from "vitest";
import { shortened } from "./format-steps.ts";

const format = formatNamed("generic");
const text = { type: "text", text: "Hello" };

it("is its own view", () => {
  const message = {
    role: "assistant",
    fragment: true,
    unsent: true,
    parts: [text, { type: "other", value: { a: 1 } }],
  };
  expect(format.view(message)).toEqual(message);
});

it("names a bad part", () => {
  expect(() => format.validate({ role: "user", parts: "Hello" }, "m")).toThrow(
    "m.parts: expected a list of parts",
  );
  expect(() => format.validate({ role: "tool", parts: [{ type: "toolResult", content: [] }] }, "m")).toThrow(
    "m.parts[0].callId:",
  );
});

it("reads a text file's bytes, but not its URL", () => {
  const file = (source: string) => ({ type: "file", mediaType: "text/plain", source });
  expect(
    format.view({
      role: "user",
      parts: [file("SGVsbG8="), file("data:text/plain,Hi%21"), file("https://example.com/a")],
    }).parts,
  ).toMatchObject([{ text: "Hello" }, { text: "Hi!" }, { source: "https://example.com/a" }]);
});

it("keeps the order of parts when it replaces an image", () => {
  const message = { role: "user", parts: [{ type: "image", source: "AAAA" }, text] };
  expect(shortened(format, message, "[removed]").parts).toEqual([{ type: "text", text: "[removed]" }, text]);
});

it("removes only the reasoning that is marked as signed", () => {
  const plain = { type: "reasoning", text: "Hm" };
  expect(
    format.withoutSignedReasoning?.({ role: "assistant", parts: [{ ...plain, signed: true }, plain] })?.parts,
  ).toEqual([plain]);
});

it("pairs a call with a result in the same reply", () => {
  const parts = [
    { type: "toolCall", id: "a", name: "search", input: {} },
    { type: "toolResult", callId: "a", content: [] },
  ];
  expect(
    format.repair([
      { role: "assistant", parts },
      { role: "user", parts: [text] },
    ]),
  ).toEqual([]);
});
