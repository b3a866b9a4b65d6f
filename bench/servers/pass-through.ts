/** The least that a proxy which reads the history can do: parse the request, serialize it, and relay the answer. */
import Fastify from "fastify";
import { request } from "undici";
import { childInput } from "../harness/child.ts";
import { BODY_LIMIT, listen } from "./listen.ts";

const { upstreamUrl } = childInput<{ upstreamUrl: string }>();
const app = Fastify({ bodyLimit: BODY_LIMIT });

app.post("/v1/*", async ({ body, url }, reply) => {
  const answer = await request(new URL(url, upstreamUrl), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  return reply.code(answer.statusCode).type("text/event-stream").send(answer.body);
});
await listen(app);
