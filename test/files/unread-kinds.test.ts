import { readConversationFile } from "@turnfold/formats";
import { expect, it, onTestFinished } from "vitest";
import { startTestServer } from "../support/api.ts";

const openCode = {
  info: { id: "s" },
  messages: [{ info: { role: "user" }, parts: [{ type: "text", text: "Hi" }] }],
};
const gemini = [{ role: "user", parts: [{ text: "Hi" }] }];
const bedrock = [{ role: "user", content: [{ text: "Hi" }] }];

it.each<[string, unknown]>([
  ["OpenCode", openCode],
  ["OpenCode", openCode.messages],
  ["Gemini's", gemini],
  ["Gemini's", { contents: gemini }],
  ["Gemini CLI", { sessionId: "s", projectHash: "h", messages: [{ type: "user", content: "Hi" }] }],
  ["Bedrock", bedrock],
  ["Bedrock", { modelId: "m", system: [{ text: "Be brief" }], messages: bedrock }],
  ["ModelMessages", [{ role: "assistant", content: [{ type: "tool-call", toolCallId: "a" }] }]],
  ["Pydantic AI", [{ kind: "request", parts: [{ part_kind: "user-prompt", content: "Hi" }] }]],
  ["ChatGPT", [{ title: "t", mapping: {} }]],
  ["ShareGPT", { conversations: [{ from: "human", value: "Hi" }] }],
  ["Claude Code's streamed", [{ type: "system", subtype: "init", session_id: "s" }]],
  ["Markdown", "# A chat\n\nHi"],
])("a file in the form of %s is refused by name, with what is accepted", (name, content) => {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  expect(() => readConversationFile(text)).toThrow(
    new RegExp(`seems to be [^.]*${name}.* Turnfold reads Pi sessions`),
  );
});

it("an application's own fields in a message are no sign of another program", () => {
  const messages = [{ role: "user", content: "Hi", mapping: {}, from: "a", value: 1 }];
  expect(readConversationFile(JSON.stringify({ info: {}, messages }))).toMatchObject({ messages });
});

it("the import route takes what the command takes, and stores nothing of a file that it refuses", async () => {
  const server = await startTestServer();
  onTestFinished(() => server.close());
  const post = (content: unknown) =>
    fetch(`${server.url}/v1/sessions/s/import`, { method: "POST", body: JSON.stringify(content, null, 2) });

  const refused = await post(openCode);
  expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining("OpenCode")]);
  const accepted = await post({ model: "gpt-5", messages: [{ type: "human", data: { content: "Hi" } }] });
  expect(await accepted.json()).toMatchObject({ format: "generic", model: "gpt-5", messageCount: 1 });
});
