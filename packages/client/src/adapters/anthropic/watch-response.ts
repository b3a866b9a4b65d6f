import type { MiddlewareContext } from "@anthropic-ai/sdk";
import { withLaterUsage } from "@turnfold/protocol/model-calls";
import { createParser } from "eventsource-parser";
import type { PreparedContext } from "../../keeper/keeper-types.ts";
import { watchStream } from "../../keeper/watch-stream.ts";
import { reportStopReason } from "../stop-reason.ts";

interface Reply {
  usage?: Record<string, unknown>;
  stop_reason?: string | null;
}

interface ReplyEvent extends Reply {
  type: string;
  message?: Reply;
  delta?: Reply;
  error?: unknown;
}

/** Reports what a response says of usage and overflow, and returns one that the SDK can still read. */
export async function watchResponse(
  response: Response,
  context: PreparedContext<unknown>,
  sdk: MiddlewareContext,
): Promise<Response> {
  if (!response.ok) {
    await context.reportRejection({ status: response.status, message: await response.clone().text() });
    return response;
  }
  if (response.body && response.headers.get("content-type")?.includes("text/event-stream")) {
    return new Response(await watchStream(response.body, eventInspector(context)), response);
  }
  const reply = await sdk.parse<Reply>(response);
  context.reportUsage(reply.usage);
  await reportStopReason(context, reply.stop_reason);
  return response;
}

function eventInspector(context: PreparedContext<unknown>): (bytes: Uint8Array) => Promise<boolean> {
  const decoder = new TextDecoder();
  const events: ReplyEvent[] = [];
  let usage: object | undefined;
  let begun = false;
  const parser = createParser({
    onEvent({ event = "", data }) {
      if (event.startsWith("content_block")) begun = true;
      else if (/^(message_start|message_delta|error)$/.test(event))
        events.push(JSON.parse(data) as ReplyEvent);
    },
  });
  return async (bytes) => {
    parser.feed(decoder.decode(bytes, { stream: true }));
    for (const event of events.splice(0)) {
      if (event.type === "error") await context.reportRejection(event.error);
      usage = withLaterUsage(usage, (event.message ?? event).usage ?? {});
      if (event.type !== "message_delta") continue;
      context.reportUsage(usage);
      await reportStopReason(context, event.delta?.stop_reason);
    }
    return begun;
  };
}
