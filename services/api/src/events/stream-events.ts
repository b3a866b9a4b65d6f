import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { KEY_CACHE_MS } from "@turnfold/engine/keys";
import { type PositionedEvent, TurnfoldError } from "@turnfold/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ApiContext } from "../api-context.ts";
import { logFailure } from "../http/answer-errors.ts";
import { callerSignal } from "../http/caller-signal.ts";
import { commentFrame, EVENT_STREAM_HEADERS } from "./sse-frames.ts";

export interface Subscription {
  sessionId: string;
  /** The log position after which events are sent. Default: now. */
  after?: number;
  firstFrame: string;
  /** An empty frame leaves the event out. */
  toFrame(event: PositionedEvent): string;
}

/** Serves a session's events until the caller leaves or stalls, its key is revoked, or the server closes. */
export async function streamEvents(
  context: ApiContext,
  request: FastifyRequest,
  reply: FastifyReply,
  subscription: Subscription,
): Promise<void> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, context.closing, callerSignal(reply)]);
  const events = await request.sessions.events(subscription.sessionId, { after: subscription.after, signal });

  const response = reply.hijack().raw;
  response.writeHead(200, EVENT_STREAM_HEADERS).write(subscription.firstFrame);
  const heartbeat = setInterval(() => {
    if (!response.writableNeedDrain) response.write(commentFrame("heartbeat"));
  }, context.timings.heartbeatMs);
  const keyCheck = setInterval(() => {
    context.authenticator.identify(request).catch(() => stop.abort());
  }, KEY_CACHE_MS);

  try {
    // The next event is pulled from the log only once the socket has room, so nothing piles up here.
    for await (const event of events) {
      if (signal.aborted) break;
      if (response.write(subscription.toFrame(event))) continue;
      if (!(await drainsInTime(response, signal, context.timings.stalledSubscriberMs))) {
        response.destroy();
        break;
      }
    }
  } catch (error) {
    if (!signal.aborted && !(error instanceof TurnfoldError))
      logFailure(context.telemetry.logger, request, error);
  } finally {
    clearInterval(heartbeat);
    clearInterval(keyCheck);
    stop.abort();
    response.end();
  }
}

async function drainsInTime(
  response: ServerResponse,
  signal: AbortSignal,
  timeoutMs: number,
): Promise<boolean> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    await once(response, "drain", { signal: AbortSignal.any([signal, timeout.signal]) });
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
