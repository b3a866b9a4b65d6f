import type { IncomingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";
import { TurnfoldError } from "@turnfold/protocol";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { type Dispatcher, request } from "undici";
import { decompress } from "../http/decompress.ts";

export interface UpstreamCall {
  url: URL;
  method: string;
  headers: IncomingHttpHeaders;
  dispatcher: Dispatcher;
  signal: AbortSignal;
}

export type StreamItem = EventSourceMessage | { comment: string };

export type UpstreamAnswer = { status: number; headers: IncomingHttpHeaders } & (
  | { body: Buffer }
  /** One batch for each chunk received. Leaving the loop over them ends the call. */
  | { batches: AsyncIterable<StreamItem[]> }
);

/** For a stream, it resolves with the headers. */
export async function callUpstream(
  { url, ...options }: UpstreamCall,
  body: Buffer | undefined,
): Promise<UpstreamAnswer> {
  const answer = await request(url, { ...options, body })
    .then(readAnswer)
    .catch((error: NodeJS.ErrnoException) => {
      throw upstreamFailed(error);
    });
  if (answer.status >= 300 && answer.status < 400) {
    throw new TurnfoldError(
      "upstream_failed",
      `The upstream answered with a redirect (${answer.status}), which is not followed. Check its base URL.`,
    );
  }
  return answer;
}

/** Only the error's code is passed on, because its message reveals the upstream's address. */
function upstreamFailed(cause: NodeJS.ErrnoException): TurnfoldError {
  return new TurnfoldError("upstream_failed", `The upstream did not answer (${cause.code ?? cause.name}).`, {
    cause,
  });
}

async function readAnswer({
  statusCode: status,
  headers,
  body,
}: Dispatcher.ResponseData): Promise<UpstreamAnswer> {
  const chunks = decompress(body, headers);
  const isStream = status === 200 && String(headers["content-type"]).startsWith("text/event-stream");
  return isStream
    ? { status, headers, batches: readBatches(chunks) }
    : { status, headers, body: await buffer(chunks) };
}

async function* readBatches(chunks: AsyncIterable<Buffer>): AsyncGenerator<StreamItem[], void> {
  const items: StreamItem[] = [];
  const parser = createParser({
    onEvent: (event) => items.push(event),
    onComment: (comment) => items.push({ comment }),
  });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of chunks) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      yield items.splice(0);
    }
  } catch (error) {
    throw upstreamFailed(error as NodeJS.ErrnoException);
  }
  // SDKs accept a last event that lacks its blank line.
  parser.feed("\n\n");
  yield items;
}
