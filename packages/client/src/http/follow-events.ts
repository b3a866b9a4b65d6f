import type { CallOptions, PositionedEvent, SessionEvent, SessionStatus } from "@turnfold/protocol";
import { TurnfoldError } from "@turnfold/protocol/errors";
import { parseJson } from "@turnfold/protocol/json";
import { createParser } from "eventsource-parser";
import { sleep } from "../sleep.ts";
import { sessionPath } from "./path-segment.ts";
import { readText } from "./read-text.ts";
import { backoffMs, isTransient } from "./retry-delay.ts";
import type { Transport } from "./transport.ts";

/** The server sends a comment every 30 s, so a longer silence is a dead connection. */
const SILENCE_MS = 75_000;

export interface LiveEvent extends PositionedEvent {
  /** Whether a compaction is running once this event has happened. */
  isCompacting: boolean;
}

/**
 * Follows a session's events through dropped connections, until the signal aborts or the session is deleted.
 * Each reconnection yields a `session_updated` whose `isCompacting` is read from the server.
 */
export async function followEvents(
  transport: Transport,
  id: string,
  { after, signal }: CallOptions & { after?: number },
): Promise<AsyncIterable<LiveEvent>> {
  const path = sessionPath(id);
  const readStatus = (): Promise<SessionStatus> => transport.request("GET", path, { signal });
  const first = await readStatus();
  let position = after ?? first.version;
  let { isCompacting } = first;

  async function* readConnection(): AsyncGenerator<LiveEvent> {
    const headers = { accept: "text/event-stream", "last-event-id": String(position) };
    const body = await transport.open(`${path}/events`, { headers, signal });
    const frames: Array<{ id?: string; data: string }> = [];
    const parser = createParser({ onEvent: (frame) => frames.push(frame) });
    for await (const text of untilDropped(readText(body, SILENCE_MS))) {
      parser.feed(text);
      for (const frame of frames.splice(0)) {
        if (!frame.id) continue;
        const event = parseJson(frame.data) as SessionEvent;
        position = Number(frame.id);
        if (event.type === "compaction_start") isCompacting = true;
        if (event.type === "compaction_end") isCompacting = false;
        yield { position, event, isCompacting };
      }
    }
  }

  async function* follow(): AsyncGenerator<LiveEvent> {
    for (let failures = 0, resuming = false; !signal?.aborted; resuming = true) {
      let delayMs: number | undefined;
      try {
        if (resuming) {
          const status = await readStatus();
          // A session that was deleted and made again has another log.
          if (status.createdAt !== first.createdAt) return;
          isCompacting = status.isCompacting;
          yield { position, event: { type: "session_updated" }, isCompacting };
        }
        for await (const event of readConnection()) {
          failures = 0;
          yield event;
        }
      } catch (error) {
        if (signal?.aborted || (error instanceof TurnfoldError && error.code === "not_found")) return;
        if (!isTransient(error)) throw error;
        delayMs = error.retryAfterMs;
      }
      await sleep(delayMs ?? backoffMs(failures++), signal);
    }
  }

  return follow();
}

async function* untilDropped(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  try {
    yield* chunks;
  } catch {
    // A broken connection is resumed in the same way as a closed one.
  }
}
