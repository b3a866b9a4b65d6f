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

app.post<{ Body: Buffer }>("/chat/completions", ({ body }, reply) => {
  const chunks = [
    {
      choices: [
        { index: 0, delta: { role: "assistant", content: `${body.length} bytes` }, finish_reason: "stop" },
      ],
    },
    { choices: [], usage: { prompt_tokens: Math.ceil(body.length / BYTES_PER_TOKEN), completion_tokens: 3 } },
  ];
  const frames = [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"].map(
    (data) => `data: ${data}\n\n`,
  );
  return reply.type("text/event-stream").send(frames.join(""));
});
await listen(app);
