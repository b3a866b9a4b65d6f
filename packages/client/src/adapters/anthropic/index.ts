import type { Middleware } from "@anthropic-ai/sdk";
import type { Message } from "@turnfold/protocol";
import { parseJson } from "@turnfold/protocol/json";
import { THREAD_DECLINED } from "@turnfold/protocol/model-calls";
import { createContextKeeper } from "../../keeper/create-context-keeper.ts";
import type { KeeperOptions, SessionOptions } from "../../keeper/keeper-types.ts";
import { createRecallTool, type RecallInput } from "../../keeper/recall-tool.ts";
import { messageCodec } from "./message-codec.ts";
import { watchResponse } from "./watch-response.ts";

interface MessagesBody {
  model: string;
  messages: Message[];
  system?: string | unknown[];
  tools?: unknown[];
  max_tokens?: number;
  thread?: unknown;
}

/** For `new Anthropic({ middleware })`, or one request's options. Only `POST /v1/messages` is touched. */
export function turnfoldMiddleware(options: KeeperOptions): Middleware {
  const keeper = createContextKeeper({ ...options, format: messageCodec });
  return async (request, next, sdk) => {
    const createsMessage =
      request.method === "POST" && new URL(request.url).pathname.endsWith("/v1/messages");
    if (!createsMessage || typeof request.body !== "string") return next(request);
    const body = parseJson(request.body) as MessagesBody;
    // A request on a thread holds only the new messages, so it cannot be compacted.
    if (body.thread) return Response.json(THREAD_DECLINED, { status: 400 });
    const { messages, model, system = null, tools = null } = body;
    // A request that only warms the cache has a cap of zero.
    const maxOutputTokens = body.max_tokens || undefined;
    const step = { messages, model, system, tools, maxOutputTokens, signal: request.signal ?? undefined };
    return keeper.run(step, async (context) => {
      const response = await next({
        ...request,
        body: JSON.stringify({ ...body, ...context.plan?.redacted, messages: context.messages }),
      });
      return watchResponse(response, context, sdk);
    });
  };
}

export interface AnthropicRecallTool {
  name: string;
  description: string;
  input_schema: { type: "object"; properties: unknown };
  parse(input: unknown): RecallInput;
  run(input: RecallInput): Promise<string>;
}

/** Fits `toolRunner`. In a loop of your own, list it in `tools` and call `run`. */
export function recallTool(options: SessionOptions): AnthropicRecallTool {
  const recall = createRecallTool(options);
  return {
    name: recall.name,
    description: recall.description,
    input_schema: recall.parameters,
    parse: (input) => input as RecallInput,
    run: (input) => recall.execute(input),
  };
}
