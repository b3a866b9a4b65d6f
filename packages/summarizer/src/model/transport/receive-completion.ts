import type { Completion } from "../completion.ts";
import type { Destination, RequestBody, Transport } from "./transport.ts";

export class StalledError extends Error {}

export interface Exchange {
  transport: Transport;
  destination: Destination;
  body: RequestBody;
  signal: AbortSignal;
  stallMs: number;
  /** Some servers ignore the output cap, and a looping model would never end. */
  maxCharacters: number;
}

/** An answer that is not streamed is silent until it is whole. */
const UNSTREAMED_PATIENCE = 5;

/** The SDKs' timeouts cover only the headers, and an aborted stream ends without an error. This handles both. */
export async function receiveCompletion(exchange: Exchange, completion: Completion): Promise<void> {
  const { transport, destination, body, stallMs, maxCharacters } = exchange;
  const stall = new AbortController();
  const silenceMs = body.stream ? stallMs : stallMs * UNSTREAMED_PATIENCE;
  const timer = setTimeout(() => stall.abort(new StalledError()), silenceMs);
  const signal = AbortSignal.any([exchange.signal, stall.signal]);
  // Some servers answer a request for a stream with one JSON body, in which an SDK finds no event.
  let bytesBeforeEvents: Uint8Array[] | undefined = [];
  const fetch = watchedFetch(destination, (bytes) => {
    timer.refresh();
    completion.hasBegun = true;
    bytesBeforeEvents?.push(bytes);
  });
  try {
    const answer = await transport.send(body, { destination, fetch, signal });
    if (!body.stream) return transport.read(answer, completion);
    for await (const event of answer as AsyncIterable<unknown>) {
      bytesBeforeEvents = undefined;
      transport.read(event, completion);
      if (completion.text.length <= maxCharacters) continue;
      completion.ending = "output_cap";
      break;
    }
    const whole = Buffer.concat(bytesBeforeEvents ?? []).toString();
    if (/^\s*\{/.test(whole)) transport.read(JSON.parse(whole), completion);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
  }
  signal.throwIfAborted();
}

/** Shows every byte of an answer to `onBytes`, as the SDKs hide the comments and pings that keep a stream alive. */
function watchedFetch(
  { provider, headers }: Destination,
  onBytes: (bytes: Uint8Array) => void,
): typeof fetch {
  // On a redirect to another host, `fetch` drops `authorization` but would pass on a key in any other header.
  const redirect = provider === "openai" && Object.keys(headers).length === 0 ? "follow" : "manual";
  return async (url, init) => {
    const response = await fetch(url, { ...init, redirect });
    const watcher = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, controller) {
        onBytes(bytes);
        controller.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(watcher), response);
  };
}
