/** The least that an append can do: parse, count the text's tokens, and add to a stream. */
import Fastify from "fastify";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { Redis } from "ioredis";
import { childInput } from "../harness/child.ts";
import { sum } from "../harness/measure.ts";
import { BODY_LIMIT, listen } from "./listen.ts";

interface PiMessage {
  content?: string | Array<{ text?: string; thinking?: string; arguments?: unknown }>;
}

function textOf({ content = "" }: PiMessage): string {
  if (typeof content === "string") return content;
  return content.map((block) => block.text ?? block.thinking ?? JSON.stringify(block.arguments)).join("\n");
}

const redis = new Redis(childInput<{ redisUrl: string }>().redisUrl);
const app = Fastify({ bodyLimit: BODY_LIMIT });
const specialTokensAreText = { disallowedSpecial: new Set<string>() };

app.post<{ Params: { id: string }; Body: { messages: PiMessage[] } }>(
  "/v1/sessions/:id/messages",
  async ({ params, body }) => {
    const tokens = sum(body.messages.map((message) => countTokens(textOf(message), specialTokensAreText)));
    const id = await redis.xadd(
      `floor:${params.id}`,
      "*",
      "messages",
      JSON.stringify(body.messages),
      "tokens",
      tokens,
    );
    return { id, tokens };
  },
);
await listen(app);
