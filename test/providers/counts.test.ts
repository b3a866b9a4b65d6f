import { formatNamed } from "@turnfold/formats";
import type { Message } from "@turnfold/protocol";
import { describe, expect, it } from "vitest";
import { assistant, ID, LIMIT, user, words } from "../engine/harness.ts";
import { findRejection } from "../support/stand-in.ts";
import { mp4, noise, pdf, png, wav } from "./media.ts";
import { chat, startSession } from "./start-session.ts";

const attached = (type: string, media_type: string, data: string): Message => ({
  role: "user",
  content: [
    { type, source: { type: "base64", media_type, data } },
    { type: "text", text: "Look." },
  ],
});

describe("an attachment", () => {
  it.each<[string, string, string, string, number]>([
    ["a screenshot", "claude-opus-4-7", "image/png", png(1920, 1080), 2691],
    ["a screenshot", "claude-sonnet-4-5", "image/png", png(1920, 1080), 1568],
    ["a screenshot", "gpt-5.5", "image/png", `data:image/png;base64,${png(1920, 1080)}`, 60 * 34],
    ["an icon of 1 MB", "gpt-5.5", "image/png", png(64, 64, 1e6), 4],
    ["a broken image", "gpt-5.5", "image/png", png(1, 1).slice(0, 16).padEnd(60, "A"), 1500],
    ["40 compressed pages", "claude-opus-4-7", "application/pdf", pdf(40, { compressed: true }), 120_000],
    ["40 pages", "gemini-3.8-flash", "application/pdf", pdf(40), 22_400],
    ["a PDF's URL", "gpt-5.5", "application/pdf", "https://example.com/a.pdf", 2500],
    ["10 s of speech", "gemini-3.8-flash", "audio/wav", wav(10), 321],
    ["20 s of video", "gemini-3.8-flash", "video/mp4", mp4(20, 100_000), 6000],
  ])("is priced: %s for %s", (_name, model, mediaType, source, tokens) => {
    const type = mediaType.startsWith("image") ? "image" : "file";
    expect(formatNamed("generic").rulesFor(model).priceAttachment({ type, source, mediaType })).toBe(tokens);
  });

  it("stays if it is one page of 4 MB, until a summary replaces it with a warning", async () => {
    const { sync } = await startSession("anthropic", { model: "claude-sonnet-4-5" });
    const history = [attached("document", "application/pdf", pdf(1, { padding: 4e6 }))];
    const context = await sync(history);
    expect(context.messages[0]).toBe(history[0]);
    expect(context).toMatchObject({ tokens: expect.closeTo(3000, -2), warnings: [] });
    const later = await sync([...history, assistant("Seen."), ...chat("anthropic", 10)]);
    expect(later).toMatchObject({ compacted: true, warnings: ["attachments_removed"] });
  });

  it("is removed with a warning if it has too many pages", async () => {
    const { sync } = await startSession("anthropic");
    const { messages, warnings } = await sync([attached("document", "application/pdf", pdf(50))]);
    expect(messages[0]?.content).toMatchObject([
      { text: expect.stringContaining("Attachment left out") },
      { text: "Look." },
    ]);
    expect(warnings).toEqual(["messages_shortened", "attachments_removed"]);
  });
});

describe("deferred tools", () => {
  const definitions = (mark: object) =>
    Array.from({ length: 300 }, (_, index) => ({ name: `tool_${index}`, description: words(200), ...mark }));

  it.each([
    ["at the top", definitions({ defer_loading: true })],
    ["in the AI SDK's options", definitions({ providerOptions: { anthropic: { deferLoading: true } } })],
    ["in a namespace", [{ type: "namespace", name: "crm", tools: definitions({ defer_loading: true }) }]],
  ])("are not counted when marked %s", async (_name, tools) => {
    const { sync } = await startSession("anthropic");
    expect((await sync([user("Hello")], { tools })).tokens).toBeLessThan(50);
  });

  it("are counted once loaded", async () => {
    const { sync } = await startSession("anthropic", { tools: definitions({ defer_loading: true }) });
    const search = { role: "assistant", content: [{ type: "tool_use", id: "a", name: "find", input: {} }] };
    const content = ["tool_1", "tool_2"].map((tool_name) => ({ type: "tool_reference", tool_name }));
    const { tokens } = await sync([
      user("Hello"),
      search,
      { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content }] },
    ]);
    expect(tokens).toBeGreaterThan(400);
    expect(tokens).toBeLessThan(600);
  });
});

describe("results of the provider's own tools", () => {
  const hit = {
    type: "web_search_result",
    url: "https://example.com",
    title: "Tides",
    encrypted_content: noise(3000).toString("base64"),
  };
  const searches = Array.from({ length: 10 }, (_, index) => [
    { type: "server_tool_use", id: `srv_${index}`, name: "web_search", input: { query: "tides" } },
    {
      type: "web_search_tool_result",
      tool_use_id: `srv_${index}`,
      content: Array.from({ length: 10 }, () => hit),
    },
  ]).flat();
  const cited = {
    type: "text",
    text: "High at noon.",
    citations: [{ type: "web_search_result_location", encrypted_index: "a" }],
  };
  const history = [user("Search."), { role: "assistant", content: [...searches, cited] }];

  it("are not counted as text where they are encrypted", async () => {
    const { sync } = await startSession("anthropic", { contextWindow: 200_000 });
    const context = await sync(history);
    expect(context).toMatchObject({ messages: history, warnings: [] });
    // They decrypt to about 300 kB of text.
    expect(context.tokens).toBeGreaterThan(40_000);
    expect(context.tokens).toBeLessThan(80_000);
  });

  it("are left out, with their citations, if they cannot fit", async () => {
    const { sync } = await startSession("anthropic");
    const { messages, warnings } = await sync(history);
    expect(warnings).toEqual(["messages_shortened"]);
    expect(findRejection("anthropic", messages)).toBeUndefined();
    expect((messages[1]!.content as object[]).slice(-3)).toEqual([
      { type: "web_search_tool_result", tool_use_id: "srv_9", content: [] },
      { type: "text", text: expect.stringContaining("left out") },
      { type: "text", text: "High at noon." },
    ]);
  });

  const long = words(20_000);
  const ran = (type: string, content: object) => ({
    role: "assistant",
    content: [
      { type: "server_tool_use", id: "s", name: "tool", input: {} },
      { type, tool_use_id: "s", content },
    ],
  });
  const fetched = (source: object) =>
    ran("web_fetch_tool_result", { type: "web_fetch_result", content: { type: "document", source } });
  it.each<[string, "anthropic" | "openai-responses", Message]>([
    ["a command's output", "anthropic", ran("bash_code_execution_tool_result", { stdout: long })],
    [
      "encrypted output",
      "anthropic",
      ran("code_execution_tool_result", { encrypted_stdout: noise(90_000).toString("base64") }),
    ],
    ["a fetched page", "anthropic", fetched({ type: "text", media_type: "text/plain", data: long })],
    ["a fetched PDF", "anthropic", fetched({ type: "base64", media_type: "application/pdf", data: pdf(50) })],
    [
      "a file search",
      "openai-responses",
      { type: "file_search_call", results: [{ file_id: "f", text: long }] },
    ],
    [
      "an interpreter's logs",
      "openai-responses",
      { type: "code_interpreter_call", outputs: [{ type: "logs", logs: long }] },
    ],
  ])("can be shortened: %s", async (_name, format, message) => {
    const { sync } = await startSession(format);
    const { messages, tokens, warnings } = await sync([user("Go."), message]);
    expect(tokens).toBeLessThan(LIMIT);
    expect(warnings).toContain("messages_shortened");
    expect(() => formatNamed(format).validate(messages[1], "m")).not.toThrow();
  });
});

it.each([
  { reasoning: words(5000) },
  { reasoning_details: [{ type: "reasoning.text", text: words(5000) }] },
  { reasoning: words(5000), thinking_blocks: [{ type: "thinking", thinking: words(5000), signature: "s" }] },
])("counts and shortens reasoning as it does reasoning_content (%#)", async (fields) => {
  const contextOf = async (reasoning: object, contextWindow: number) =>
    (await startSession("openai-chat", { contextWindow })).sync([
      user("Go."),
      { ...assistant("Done."), ...reasoning },
    ]);
  const { tokens } = await contextOf({ reasoning_content: words(5000) }, 16_000);
  expect((await contextOf(fields, 16_000)).tokens).toBe(tokens);
  expect((await contextOf(fields, 4000)).warnings).toContain("messages_shortened");
});

describe("a limit in bytes", () => {
  const pictures = Array.from({ length: 6 }, (_, index) => [
    attached("image", "image/png", png(100 + index, 100, 75_000)),
    assistant("Seen."),
  ]).flat();
  const hasImage = (message: Message) => JSON.stringify(message).includes("image/png");

  it.each([
    ["Request Entity Too Large", 2],
    ["The body exceeds the limit of 520,000 bytes", 4],
  ])("sheds the oldest attachments, and teaches no window: %s", async (message, left) => {
    const { sync, sessions } = await startSession("anthropic", { contextWindow: null });
    const history = pictures.slice(0, -1);
    await sync(history);
    expect(await sessions.overflow(ID, { error: { status: 413, message } })).toMatchObject({
      willRetry: true,
    });
    const context = await sync(history);
    expect(context.messages.filter(hasImage)).toEqual(history.filter(hasImage).slice(-left));
    expect(context).toMatchObject({
      compacted: false,
      warnings: ["window_unknown", "messages_shortened", "attachments_removed"],
    });
  });

  it("summarizes a context of text, and teaches no window", async () => {
    const { sync, sessions } = await startSession("openai-chat", { contextWindow: null });
    const { tokens } = await sync(chat("openai-chat", 20));
    await sessions.overflow(ID, { error: { status: 413, message: "Request Entity Too Large" } });
    expect((await sessions.context(ID)).tokens).toBeLessThan(tokens * 0.55);
    expect(await sessions.status(ID)).toMatchObject({ contextWindow: null });
  });
});
