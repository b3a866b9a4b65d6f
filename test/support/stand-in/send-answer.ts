import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { StandInOptions, StandInRequest } from "./options.ts";
import type { Answer, Api, Frames } from "./wire.ts";

const KEEP_ALIVE_EVERY_MS = 20;

export async function sendAnswer(
  response: ServerResponse,
  { api, request, answer }: { api: Api; request: StandInRequest; answer: Answer },
  { frameDelayMs, keepAliveMs = 0 }: StandInOptions,
): Promise<void> {
  const { opening, closing } = request.stream
    ? api.frames(answer, request.turns, request.body)
    : inTwoParts(JSON.stringify(api.whole(answer, request.turns)));
  const { fault } = request;
  const breaksOff = fault === "close_early" || fault === "reset" || fault === "stall";
  request.status = 200;
  response.writeHead(200, { "content-type": request.stream ? "text/event-stream" : "application/json" });
  for (let waitedMs = 0; request.stream && waitedMs < keepAliveMs; waitedMs += KEEP_ALIVE_EVERY_MS) {
    if (response.destroyed) return;
    response.write(api.keepAlive ?? ": keep-alive\n\n");
    await sleep(KEEP_ALIVE_EVERY_MS);
  }
  for (const frame of breaksOff ? opening : [...opening, ...closing]) {
    if (response.destroyed) return;
    response.write(frame);
    if (frameDelayMs) await sleep(frameDelayMs);
  }
  if (fault === "reset") response.write(" ", () => response.destroy());
  else if (fault !== "stall") response.end();
}

const inTwoParts = (json: string): Frames => ({ opening: [json.slice(0, -1)], closing: [json.slice(-1)] });
