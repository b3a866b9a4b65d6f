import type { MemoryClaim } from "../memory-share.ts";
import {
  admittedPage,
  decodeEvents,
  type LogSource,
  PAGE_EVENTS,
  type ReadEvent,
  readStored,
} from "../log/read-events.ts";
import type { SessionRef } from "../ports/session-log.ts";

/** A log's events, each with its stored text. They are decoded one by one, since a small page may expand a lot. */
export async function* eachEvent(
  source: LogSource,
  ref: SessionRef,
  version: number,
  { after = 0, claim }: { after?: number; claim?: MemoryClaim | undefined } = {},
): AsyncGenerator<ReadEvent & { stored: string }> {
  for (let position = after; position < version;) {
    const limit = Math.min(PAGE_EVENTS, version - position);
    for (const stored of await readStored(source, ref, position, limit, admittedPage(claim))) {
      const [read] = await decodeEvents(source, ref, position++, [stored]);
      yield { ...read!, stored };
    }
  }
}
