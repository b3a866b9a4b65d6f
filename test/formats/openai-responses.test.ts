import { MISSING_RESULT_TEXT, textOf } from "@turnfold/core";
import { formatNamed } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { expect, it } from "vitest";
import { repaired, shortened } from "./format-steps.ts";

const format = formatNamed("openai-responses");
const user = { role: "user", content: "Go on" };
const reasoning = {
  type: "reasoning",
  id: "rs_1",
  summary: [{ type: "summary_text", text: "Plan" }],
  encrypted_content: "sealed",
};
const call = { type: "function_call", call_id: "a", name: "read", arguments: "{}" };
const output = { type: "function_call_output", call_id: "a", output: "done" };
const long = "x".repeat(100);

it("views an item as it views what an SDK sends back", () => {
  const returned = {
    type: "message",
    id: "msg_1",
    status: "completed",
    role: "assistant",
    content: [{ type: "output_text", text: "Hello", annotations: [] }],
  };
  expect(format.view(returned)).toStrictEqual(format.view({ role: "assistant", content: "Hello" }));
  const search = { type: "web_search_call", action: { type: "search", query: "tides" } };
  expect(format.view({ id: "ws_1", status: "completed", ...search, error: null })).toStrictEqual(
    format.view(search),
  );
});

it("views reasoning as a fragment, and never shortens it", () => {
  expect(format.view(reasoning)).toEqual({
    role: "assistant",
    fragment: true,
    parts: [{ type: "reasoning", text: "Plan", encrypted: "sealed" }],
  });
  const wordy = { ...reasoning, summary: [{ type: "summary_text", text: long }] };
  expect(shortened(format, wordy)).toEqual(wordy);
});

it.each<[Message, Message]>([
  [
    { type: "custom_tool_call", call_id: "a", name: "patch", input: long },
    { type: "custom_tool_call_output", call_id: "a", output: [{ type: "input_text", text: long }] },
  ],
  [
    { type: "local_shell_call", call_id: "a", action: { command: [long] } },
    { type: "local_shell_call_output", id: "a", output: long },
  ],
  [
    { type: "shell_call", call_id: "a", action: { commands: [long] } },
    { type: "shell_call_output", call_id: "a", output: [{ stdout: long, stderr: "" }] },
  ],
  [
    { type: "apply_patch_call", call_id: "a", operation: { diff: long } },
    { type: "apply_patch_call_output", call_id: "a", output: long },
  ],
])("pairs, answers and shortens $type", (made, result) => {
  for (const item of [made, result]) {
    format.validate(item, "item");
    expect(textOf(format.view(shortened(format, item)).parts)).toContain("[…]");
  }
  expect(format.repair([made, result, user])).toEqual([]);
  const placeholder = repaired(format, [made, user])[1]!;
  expect(placeholder.type).toBe(result.type);
  expect(textOf(format.view(placeholder).parts)).toBe(MISSING_RESULT_TEXT);
});

it("declines an approval that nobody gave", () => {
  const request = { type: "mcp_approval_request", id: "r", name: "delete", arguments: "{}" };
  const messages = repaired(format, [request, user]);
  expect(messages[1]).toMatchObject({
    type: "mcp_approval_response",
    approval_request_id: "r",
    approve: false,
  });
  expect(format.repair(messages)).toEqual([]);
});

it("turns an unanswered computer call into text, and drops the reasoning that led to it", () => {
  const click = { type: "computer_call", call_id: "a", action: { type: "click" } };
  const screenshot = {
    type: "computer_call_output",
    call_id: "a",
    output: { type: "computer_screenshot", file_id: "f" },
  };
  expect(format.repair([reasoning, click, screenshot, user])).toEqual([]);
  expect(repaired(format, [reasoning, click, user])).toEqual([
    { role: "user", content: expect.stringContaining(MISSING_RESULT_TEXT) },
    user,
  ]);
});

it("drops reasoning that leads nowhere", () => {
  expect(repaired(format, [reasoning, reasoning, user, reasoning])).toEqual([user]);
  expect(format.repair([reasoning, reasoning, call, output])).toEqual([]);
});

it.each(
  Object.entries({
    "a developer message before an output": [call, { role: "developer", content: "Approved" }, output, user],
    "the late output of an async call": [{ ...call, async: true }, user, output, user],
    "the output of a call given by reference": [{ type: "item_reference", id: "fc_1" }, output, user],
    "a program around its calls": [
      { type: "program", call_id: "p", code: "" },
      call,
      output,
      { type: "program_output", call_id: "p", result: "" },
      user,
    ],
    "items of unknown types": [{ type: "future_call", id: "x" }, user],
  }),
)("accepts %s", (_case, items) => {
  for (const item of items) format.validate(item, "item");
  expect(format.repair(items)).toEqual([]);
});
