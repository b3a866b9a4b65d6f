/**
 * A model that answers as soon as the request has arrived, with the number of bytes it got. The stand-in's own
 * parsing and counting would be added to both proxies and pull their ratio toward 1.
 */
import Fastify from "fastify";
import { BODY_LIMIT, listen } from "./listen.ts";

const BYTES_PER_TOKEN = 5;
const app = Fastify({ bodyLimit: BODY_LIMIT });
app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) =>
  done(null, body),
);

/** The data of each API's events. */
function eventsOf(path: string, text: string, inputTokens: number): unknown[] {
  const usage = { input_tokens: inputTokens, output_tokens: 3 };
  if (path.endsWith("/responses"))
    return [
      { type: "response.output_text.delta", delta: text },
      { type: "response.completed", response: { usage } },
    ];
  if (path.endsWith("/messages"))
    return [
      { type: "message_start", message: { usage } },
      { type: "content_block_delta", delta: { text } },
      { type: "message_stop" },
    ];
  return [
    { choices: [{ index: 0, delta: { role: "assistant", content: text }, finish_reason: "stop" }] },
    { choices: [], usage: { prompt_tokens: inputTokens, completion_tokens: 3 } },
    "[DONE]",
  ];
}

app.post<{ Body: Buffer }>("/*", ({ body, url }, reply) => {
  const frames = eventsOf(url, `${body.length} bytes`, Math.ceil(body.length / BYTES_PER_TOKEN)).map(
    (data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`,
  );
  return reply.type("text/event-stream").send(frames.join(""));
});
await listen(app);
