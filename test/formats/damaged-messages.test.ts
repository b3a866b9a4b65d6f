import { countView } from "@turnfold/core";
import { formatNamed, toPiEntries } from "@turnfold/formats";
import { type FormatName, formatNameSchema, type Message, TurnfoldError } from "@turnfold/protocol";
import { expect, it } from "vitest";
import { DIALECTS } from "./dialects.ts";
import { repaired, shortened } from "./format-steps.ts";

const text = { type: "text", text: "Hello" };
const document = { type: "document", title: "T", source: { type: "content", content: [text] } };
const RARER_MESSAGES: Record<FormatName, Message[]> = {
  pi: [
    { role: "system", content: [text], sections: { a: "1" }, toolsAdded: [{ name: "read" }] },
    { role: "assistant", content: [{ type: "thinking", thinking: "Hm", thinkingSignature: "{}" }] },
    { role: "custom", content: [{ type: "image", data: "AAAA", mimeType: "image/png" }] },
    { role: "bashExecution", command: "ls", output: "a", exitCode: 1 },
    { role: "branchSummary", summary: "S" },
  ],
  "openai-chat": [
    {
      role: "user",
      content: [
        { type: "image_url", image_url: { url: "u" } },
        { type: "file", file: { filename: "a.md", file_data: "AAAA" } },
      ],
    },
    {
      role: "assistant",
      refusal: "No",
      reasoning_content: "Hm",
      function_call: { name: "read", arguments: "{}" },
    },
    { role: "assistant", tool_calls: [{ id: "a", type: "custom", custom: { name: "patch", input: "x" } }] },
  ],
  "openai-responses": [
    { type: "message", role: "user", content: [{ type: "input_file", filename: "a.md", file_data: "AAAA" }] },
    { type: "reasoning", summary: [{ type: "summary_text", text: "Hm" }], content: [] },
    {
      type: "shell_call_output",
      call_id: "a",
      output: [{ stdout: "", stderr: "", outcome: { type: "timeout" } }],
    },
    { type: "computer_call_output", call_id: "a", output: { type: "computer_screenshot", image_url: "u" } },
    { type: "image_generation_call", id: "i", result: "AAAA" },
    { type: "compaction", encrypted_content: "sealed" },
    { type: "mcp_approval_request", id: "r", name: "read", arguments: "{}" },
  ],
  anthropic: [
    {
      role: "user",
      content: [{ type: "tool_result", tool_use_id: "a", is_error: true, content: [text, document] }],
    },
    { role: "user", content: [{ type: "search_result", source: "u", title: "T", content: [text] }] },
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "", signature: "s" },
        { type: "web_fetch_tool_result", content: { content: document } },
      ],
    },
  ],
  generic: [
    {
      role: "note",
      parts: [
        { type: "file", name: "a.md", source: "AAAA" },
        { type: "image", source: "u" },
        { type: "other", value: 1 },
      ],
    },
    { role: "assistant", fragment: true, parts: [{ type: "reasoning", text: "Hm", encrypted: "sealed" }] },
  ],
};

const WRONG_VALUES = [undefined, null, 1, "", "constructor", true, [], [null], {}];

/** The value with each of its fields and items, at any depth, replaced by each wrong value. */
function* damaged(value: unknown): Generator {
  yield* WRONG_VALUES;
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    for (const wrong of damaged(item))
      yield Array.isArray(value) ? value.with(Number(key), wrong) : { ...value, [key]: wrong };
  }
}

it.each(formatNameSchema.options)("%s refuses a damaged message, or can do everything with it", (name) => {
  const format = formatNamed(name);
  const write = DIALECTS[name];
  const samples = [
    ...RARER_MESSAGES[name],
    ...write.user("Go"),
    ...write.calls(["a"]),
    ...write.results(["a"]),
  ];
  for (const sample of samples) format.validate(sample, "sample");
  for (const candidate of samples.flatMap((sample) => [...damaged(sample)])) {
    const json = JSON.stringify(candidate ?? null);
    const message = JSON.parse(json) as Message;
    try {
      format.validate(message, "message");
    } catch (error) {
      expect(error, json).toBeInstanceOf(TurnfoldError);
      continue;
    }
    expect(() => {
      countView(format.view(message), (words) => words.length);
      format.validate(shortened(format, message, "[removed]"), "shortened");
      format.withoutSignedReasoning?.(message);
      format.foldSystem?.([message], 0);
      toPiEntries({ type: "message", id: "a", parentId: null, timestamp: "2026-01-01", message }, format);
      for (const mended of repaired(format, [message, message, ...write.user("Go")]))
        format.validate(mended, "repaired");
    }, json).not.toThrow();
  }
});
