import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received extends Pick<IncomingMessage, "url" | "headers"> {
  body: string;
  response: ServerResponse;
}

/** An upstream whose every byte the test writes, for what the stand-in model would never send. */
export async function startScriptedUpstream(answer: (response: ServerResponse, index: number) => void) {
  const received: Received[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      answer(response, received.push({ url: request.url, headers: request.headers, body, response }) - 1);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, received, close };
}

export const beginStream = (response: ServerResponse) =>
  response.writeHead(200, { "content-type": "text/event-stream" });
export const dataFrame = (value: unknown) => `data: ${JSON.stringify(value)}\n\n`;
