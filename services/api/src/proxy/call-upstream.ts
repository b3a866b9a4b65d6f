import type { IncomingHttpHeaders } from "node:http";
import { type ProviderError, TurnfoldError } from "@turnfold/protocol";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { type Dispatcher, request } from "undici";
import { parseObject, readProviderError } from "./read-provider-error.ts";

export interface UpstreamCall {
  url: URL;
  headers: IncomingHttpHeaders;
  dispatcher: Dispatcher;
  signal: AbortSignal;
}

export type StreamItem = EventSourceMessage | { comment: string };

interface AnswerHead {
  status: number;
  headers: IncomingHttpHeaders;
  /** Some servers report a refusal under status 200, as the body or as a stream's first event. */
  error: ProviderError | undefined;
}

export interface WholeAnswer extends AnswerHead {
  body: Buffer;
  usage: unknown;
}

export interface StreamedAnswer extends AnswerHead {
  /** One batch for each chunk received. */
  batches: AsyncIterable<StreamItem[]>;
  discard(): void;
}

export type UpstreamAnswer = WholeAnswer | StreamedAnswer;

/** Resolves as soon as it is known whether the upstream refused: for a stream, at its first event. */
export async function callUpstream({ url, ...options }: UpstreamCall, body: Buffer): Promise<UpstreamAnswer> {
  const answer = await request(url, { ...options, method: "POST", body })
    .then(readAnswer)
    .catch((error: NodeJS.ErrnoException) => {
      // Only the error's code is passed on, because its message reveals the upstream's address.
      throw new TurnfoldError(
        "upstream_failed",
        `The upstream did not answer (${error.code ?? error.name}).`,
        {
          cause: error,
        },
      );
    });
  if (answer.status >= 300 && answer.status < 400) {
    throw new TurnfoldError(
      "upstream_failed",
      `The upstream answered with a redirect (${answer.status}), which is not followed. Check its base URL.`,
    );
  }
  return answer;
}

async function readAnswer({
  statusCode: status,
  headers,
  body,
}: Dispatcher.ResponseData): Promise<UpstreamAnswer> {
  if (status !== 200 || !String(headers["content-type"]).startsWith("text/event-stream")) {
    const bytes = Buffer.from(await body.arrayBuffer());
    const text = bytes.toString();
    const json = parseObject(text);
    const error = status >= 400 || json?.error ? readProviderError(text, status) : undefined;
    return { status, headers, error, body: bytes, usage: json?.usage };
  }

  const rest = readBatches(body);
  const head: StreamItem[] = [];
  let first: EventSourceMessage | undefined;
  while (!first) {
    const { done, value } = await rest.next();
    if (done) break;
    head.push(...value);
    first = value.find((item) => "data" in item);
  }
  const refusal =
    first && (first.event === "error" || parseObject(first.data)?.error) ? first.data : undefined;
  return {
    status,
    headers,
    error: refusal === undefined ? undefined : readProviderError(refusal, status),
    batches: (async function* () {
      yield head;
      yield* rest;
    })(),
    discard: () => void body.destroy(),
  };
}

async function* readBatches(chunks: AsyncIterable<Buffer>): AsyncGenerator<StreamItem[], void> {
  const items: StreamItem[] = [];
  const parser = createParser({
    onEvent: (event) => items.push(event),
    onComment: (comment) => items.push({ comment }),
  });
  const decoder = new TextDecoder();
  for await (const chunk of chunks) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    yield items.splice(0);
  }
  // SDKs accept a last event that lacks its blank line.
  parser.feed("\n\n");
  yield items;
}
