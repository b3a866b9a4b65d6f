import { countView, IMAGE_TOKENS } from "@turnfold/core";
import { countText, formatNamed } from "@turnfold/formats";
import { expect, it } from "vitest";
import { repaired, shortened } from "./format-steps.ts";

const format = formatNamed("openai-chat");
const calling = (given: string) => ({
  role: "assistant",
  tool_calls: [{ id: "a", type: "function", function: { name: "read", arguments: given } }],
});
const attaching = (block: object) => ({ role: "user", content: [block] });
const fileOf = (mediaType: string, text: string) =>
  attaching({
    type: "file",
    file: {
      filename: "notes",
      file_data: `data:${mediaType};base64,${Buffer.from(text).toString("base64")}`,
    },
  });

it.each<[unknown, string]>([
  ["Hello", "m: expected a message object"],
  [{ role: "robot", content: "" }, "m.role:"],
  [{ role: "user" }, "m.content:"],
  [{ role: "user", content: ["Hello"] }, "m.content[0]: expected a content block"],
  [attaching({ type: "text", text: 5 }), "m.content[0].text:"],
  [{ role: "tool", content: "" }, "m.tool_call_id:"],
  [{ role: "assistant", tool_calls: [{ id: "a" }] }, "m.tool_calls[0].function:"],
  [attaching({ type: "tool-result" }), "Vercel AI SDK"],
])("names what is wrong with %j", (message, problem) => {
  expect(() => format.validate(message, "m")).toThrow(problem);
});

it("views a reply as it views what an SDK sends back", () => {
  const returned = { ...calling('{ "path": "a.ts" }'), content: null, refusal: null, annotations: [] };
  expect(format.view(returned)).toStrictEqual(format.view({ ...calling('{"path":"a.ts"}'), content: "" }));
  const marked = attaching({ type: "text", text: "Hello", cache_control: { type: "ephemeral" } });
  expect(format.view(marked)).toStrictEqual(format.view({ role: "user", content: "Hello" }));
});

it("views an unknown block without its cache marker", () => {
  const { parts } = format.view(attaching({ type: "hologram", frames: [{ n: 1, cache_control: {} }] }));
  expect(parts).toEqual([{ type: "other", value: { type: "hologram", frames: [{ n: 1 }] } }]);
});

it("keeps arguments that are not JSON, or nest too deep to walk, as text", () => {
  for (const given of ['{"path": "a', "[".repeat(20_000) + "]".repeat(20_000)]) {
    expect(format.view(calling(given)).parts).toMatchObject([{ input: given }]);
  }
});

it("rounds no long number in arguments", () => {
  const message = calling(`{"id": 12345678901234567891, "text": "${"x".repeat(100)}"}`);
  expect(format.view(shortened(format, message)).parts).toMatchObject([
    { input: { id: "12345678901234567891", text: expect.stringContaining("[…]") } },
  ]);
});

it("counts an image by the piece and a text file by its content", () => {
  const image = attaching({
    type: "image_url",
    image_url: { url: `data:image/png;base64,${"A".repeat(100_000)}` },
  });
  const text = "货号,数量\n".repeat(1000);
  const frame = countView({ role: "user", parts: [] }, countText);
  expect(countView(format.view(image), countText)).toBe(frame + IMAGE_TOKENS);
  expect(countView(format.view(fileOf("text/csv", text)), countText)).toBe(frame + countText(text));
});

it("clips a text file, and replaces a binary one only when given a note", () => {
  const pdf = fileOf("application/pdf", "x".repeat(100));
  expect(shortened(format, pdf)).toEqual(pdf);
  expect(shortened(format, pdf, "[removed]")).toEqual(attaching({ type: "text", text: "[removed]" }));
  expect(shortened(format, fileOf("text/plain", "x".repeat(100)))).toEqual(
    attaching({ type: "text", text: expect.stringMatching(/^\[File notes\]\nx+\[…\]x+$/) }),
  );
});

it("mends empty lists and missing content", () => {
  expect(
    repaired(format, [
      { role: "assistant", content: null, tool_calls: [] },
      { role: "user", content: [] },
    ]),
  ).toEqual([
    { role: "assistant", content: "" },
    { role: "user", content: "" },
  ]);
});

it("pairs the deprecated function call by name", () => {
  const call = { role: "assistant", function_call: { name: "read", arguments: "{}" } };
  expect(format.repair([call, { role: "function", name: "read", content: "done" }, call])).toEqual([]);
  expect(repaired(format, [call, { role: "user", content: "Stop" }])[1]).toMatchObject({
    role: "function",
    name: "read",
  });
});
