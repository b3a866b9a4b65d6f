/** Overflows that arrive with a 200, which the stand-in does not send, so its first answer is replaced. */
import Anthropic from "@anthropic-ai/sdk";
import { turnfoldMiddleware } from "@turnfold/client/anthropic";
import { expect, it } from "vitest";
import { conversation } from "../client/conversation.ts";
import { MODEL, readUnforkedLog, SESSION, startWorld } from "./world.ts";

const stop = { stop_reason: "model_context_window_exceeded" };
const usage = { input_tokens: 9000, output_tokens: 0 };
const start = { type: "message_start", message: { role: "assistant", content: [], usage } };
const ending = [{ type: "message_delta", delta: stop, usage }, { type: "message_stop" }];
const text = { type: "content_block_start", index: 0, content_block: { type: "text", text: "Half" } };
const tooLong = { type: "invalid_request_error", message: "prompt is too long: 9000 tokens > 8000 maximum" };

const frames = (...events: Array<{ type: string; error?: unknown }>) =>
  new Response(
    ReadableStream.from(
      events.map((event) => Buffer.from(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)),
    ),
    { headers: { "content-type": "text/event-stream" } },
  );

it.each([
  { name: "a stop reason", stream: false, first: Response.json({ ...start.message, ...stop }), answer: "OK" },
  { name: "a streamed stop reason", stream: true, first: frames(start, ...ending), answer: "OK" },
  {
    name: "an error event",
    stream: true,
    first: frames(start, { type: "error", error: tooLong }),
    answer: "OK",
  },
  { name: "a stop reason after output", stream: true, first: frames(start, text, ...ending), answer: "Half" },
])("compacts for $name, and the caller gets $answer", async ({ stream, first, answer }) => {
  const { standIn, client } = await startWorld({ contextWindow: 100_000 });
  const replaced = [first];
  const anthropic = new Anthropic({
    baseURL: standIn.origin,
    apiKey: "unused",
    fetch: async (url, init) => replaced.shift() ?? fetch(url, init),
    middleware: [turnfoldMiddleware({ client, sessionId: SESSION })],
  });
  const request = {
    model: MODEL,
    max_tokens: 100,
    messages: conversation(5) as unknown as Anthropic.MessageParam[],
  };

  const reply = await (stream
    ? anthropic.messages.stream(request).finalMessage()
    : anthropic.messages.create(request));

  expect(reply.content).toMatchObject([{ text: answer }]);
  expect((await readUnforkedLog(client)).compactions).toBe(1);
});
