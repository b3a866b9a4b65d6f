import { MISSING_RESULT_TEXT } from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import { expect, it } from "vitest";
import { DIALECTS } from "./dialects.ts";
import { repaired, shortened } from "./format-steps.ts";

const format = formatNamed("anthropic");
const write = DIALECTS.anthropic;
const user = (...content: object[]) => ({ role: "user", content });
const assistant = (...content: object[]) => ({ role: "assistant", content });
const text = (words: string) => ({ type: "text", text: words });
const result = (id: string, fields: object = {}) => ({
  type: "tool_result",
  tool_use_id: id,
  content: "done",
  ...fields,
});
const thinking = { type: "thinking", thinking: "Let me see. ".repeat(20), signature: "signed" };
const asked = [...write.user("Go"), ...write.calls(["a", "b"])];

it("names a bad field inside a result, and a block under the wrong role", () => {
  expect(() => format.validate(user(result("a", { content: [{ type: "image" }] })), "m")).toThrow(
    "m.content[0].content[0].source:",
  );
  expect(() => format.validate(assistant(result("a")), "m")).toThrow(
    "m.content[0]: tool_result belongs in a message of role user",
  );
  expect(() => format.validate({ role: "user", content: [null] }, "m")).toThrow(
    "m.content[0]: expected a content block",
  );
});

it("views results alone as the tool's message, and with text as the user's", () => {
  expect(format.view(user(result("a"))).role).toBe("tool");
  expect(format.view(user(result("a"), text("Also"))).role).toBe("user");
  const marked = result("a", {
    content: [text("done")],
    is_error: false,
    cache_control: { type: "ephemeral" },
  });
  expect(format.view(user(marked))).toStrictEqual(format.view(user(result("a"))));
});

it("counts a signature as reasoning only where the thinking is hidden", () => {
  expect(
    format.view(
      assistant(thinking, { ...thinking, thinking: "" }, { type: "redacted_thinking", data: "sealed" }),
    ).parts,
  ).toEqual([
    { type: "reasoning", text: thinking.thinking },
    { type: "reasoning", text: "", encrypted: "signed" },
    { type: "reasoning", text: "", encrypted: "sealed" },
  ]);
});

it("leaves thinking whole or removes it whole", () => {
  expect(shortened(format, assistant(thinking))).toEqual(assistant(thinking));
  expect(format.withoutSignedReasoning?.(assistant(thinking, text("Hello")))).toEqual(
    assistant(text("Hello")),
  );
  expect(format.withoutSignedReasoning?.(assistant(thinking))).toBeNull();
});

it("reads and clips documents, also fetched ones", () => {
  const document = {
    type: "document",
    title: "Log",
    source: { type: "text", media_type: "text/plain", data: "x".repeat(100) },
  };
  expect(format.view(shortened(format, user(document))).parts).toMatchObject([
    { type: "file", name: "Log", text: expect.stringContaining("[…]") },
  ]);
  const fetched = assistant({
    type: "web_fetch_tool_result",
    tool_use_id: "s",
    content: { type: "web_fetch_result", content: document },
  });
  format.validate(fetched, "m");
  expect(format.view(fetched).parts).toMatchObject([
    { type: "other" },
    { type: "file", text: document.source.data },
  ]);
});

it("puts results and placeholders first, in one message", () => {
  expect(repaired(format, [...asked, user(text("Stop"), result("a"))]).slice(2)).toEqual([
    user(result("b", { content: MISSING_RESULT_TEXT, is_error: true }), result("a"), text("Stop")),
  ]);
});

it("mends blank text, empty messages and an empty error", () => {
  const failed = result("b", { content: [text("")], is_error: true });
  expect(
    repaired(format, [...asked, user(result("a"), failed, text(" ")), assistant(), user()]).slice(2),
  ).toEqual([user(result("a"), { ...failed, content: "[empty]" }), { role: "user", content: "[empty]" }]);
});

it("opens with a user's turn", () => {
  expect(repaired(format, write.reply("Welcome")).map(({ role }) => role)).toEqual(["user", "assistant"]);
});

it("accepts a reply stored a block a message, and further results of a running call", () => {
  const split = [...write.user("Go"), ...write.calls(["a"]), ...write.calls(["b"])];
  const running = user(result("a", { status: "running" }), result("b"));
  expect(format.repair([...split, running, ...write.reply("Waiting"), user(result("a"))])).toEqual([]);
});
