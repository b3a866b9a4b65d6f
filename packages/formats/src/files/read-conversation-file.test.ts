import { describe, expect, it } from "vitest";
import { type MessagesFile, readConversationFile } from "./read-conversation-file.ts";

const question = { role: "user", content: 'What is in "a}.txt"?\\' };
const CALLS = {
  "openai-chat": {
    role: "assistant",
    tool_calls: [{ id: "1", function: { name: "read", arguments: "{}" } }],
  },
  "openai-responses": { type: "function_call", call_id: "1", name: "read", arguments: "{}" },
  anthropic: { role: "assistant", content: [{ type: "tool_use", id: "1", name: "read", input: {} }] },
  pi: { role: "assistant", content: [{ type: "toolCall", id: "1", name: "read", arguments: {} }] },
};
const messages = [question, CALLS["openai-chat"]];
const lines = (records: unknown[], indent?: number) =>
  records.map((record) => `${JSON.stringify(record, null, indent)}\n`).join("");
const read = (text: string) => readConversationFile(text) as MessagesFile;

describe.each(
  Object.entries({
    array: lines([messages]),
    "pretty array": lines([messages], 2),
    envelope: lines([{ model: "m", messages, temperature: 0 }], 4),
    lines: lines(messages),
    "pretty records": lines(messages, 2),
  }),
)("a file saved as %s", (_shape, text) => {
  it("is written back in its shape", () => {
    expect(read(text).write(messages)).toBe(text);
  });

  it("reads the same with a byte-order mark, CRLF and blank lines", () => {
    const saved = `\ufeff\r\n${text.replaceAll("\n", "\r\n\r\n")}`;
    expect(read(saved)).toMatchObject({ format: "openai-chat", messages });
  });
});

describe("the format", () => {
  it.each(Object.entries(CALLS))("is detected as %s", (format, call) => {
    expect(read(lines([[question, call]])).format).toBe(format);
  });

  it("follows the envelope when the messages are plain text", () => {
    const tools = [{ name: "read" }];
    expect(read(lines([{ input: [question], instructions: "Be brief", tools }]))).toMatchObject({
      format: "openai-responses",
      system: "Be brief",
      tools,
    });
    expect(read(lines([{ messages: [question], system: "Be brief" }])).format).toBe("anthropic");
    expect(read(lines([question])).format).toBe("openai-chat");
    expect(read(lines([{ role: "user", parts: [] }])).format).toBe("generic");
  });

  it("is pi for a session file, also pretty-printed or in an array", () => {
    const records = [
      { type: "session", id: "s" },
      { type: "message", timestamp: "2026-01-01", message: question },
    ];
    for (const text of [lines(records), lines(records, 2), lines([records])]) {
      expect(readConversationFile(text)).toMatchObject({
        kind: "pi-session",
        entries: [{ message: question }],
      });
    }
    expect(() => readConversationFile(lines(records), "anthropic")).toThrow(
      "is a Pi session, but --format is anthropic",
    );
  });

  it("must agree with the one named", () => {
    expect(() => readConversationFile(lines([messages]), "anthropic")).toThrow(
      "messages[1].tool_calls: belongs to the openai-chat format",
    );
  });
});

it.each<[string, string, RegExp]>([
  ["nothing", " \n", /is empty/],
  ["no messages", "[]", /holds no messages/],
  ["another object", '{"turns": []}', /no "messages" or "input"/],
  ["two lists", lines([{ messages, input: messages }]), /both .* --format/],
  [
    "mixed formats",
    lines([CALLS.anthropic, CALLS.pi]),
    /^line 2: .* pi format, but line 1 .* anthropic .* --format/,
  ],
  ["several conversations", lines([{ messages }, { messages }]), /^line 1: holds a whole conversation/],
  [
    "another program's records",
    lines([[{ speaker: "me", text: "Hello" }]]),
    /unknown kind: messages\[0\] has no "role"\. Turnfold reads/,
  ],
  ["a number", "[1]", /^messages\[0\]: expected a JSON object/],
  ["a bad message", lines([question, { role: "user", content: 1 }]), /^line 2: message\.content/],
  ["a torn last line", lines(messages).slice(0, -9), /^line 2: the JSON is cut off/],
  ["a torn line in the middle", `{"role":"user",\n${lines(messages)}`, /starts on line 1/],
  ["two records on a line", lines(messages).replace("\n", ""), /^line 1: .*each record on its own line/],
  [
    "a trailing comma",
    `[\n${JSON.stringify(question)},\n]`,
    /^line 3: not valid JSON \(Unexpected token '\]'\)/,
  ],
  [
    "a missing comma",
    lines([messages], 2).replace('"user",', '"user"'),
    /^line 4: not valid JSON \(Expected ','/,
  ],
  [
    "deep nesting",
    `{"role":"user","content":"","x":${"[".repeat(50_000)}${"]".repeat(50_000)}}`,
    /^line 1: nested/,
  ],
])("refuses a file with %s", (_case, text, problem) => {
  expect(() => readConversationFile(text)).toThrow(problem);
});
