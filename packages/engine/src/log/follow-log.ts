import { setImmediate } from "node:timers/promises";
import { FOLLOWER_MEMORY } from "../memory-share.ts";
import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { isNotFound, lifeOf } from "./incarnations.ts";
import { admittedPage, decodeEvents, PAGE_EVENTS, type PositionedLogEvent } from "./read-events.ts";

/**
 * Yields the events after a position as they are written, until the signal fires or the session is deleted.
 * It reads only when pulled, so a slow consumer holds one page at most. `pollMs` covers a lost wake-up.
 */
export async function* followLog(
  runtime: Runtime,
  ref: SessionRef,
  options: { after: number; pollMs: number; signal?: AbortSignal | undefined },
): AsyncGenerator<PositionedLogEvent> {
  const { store } = runtime;
  const { signal, pollMs } = options;
  let position = options.after;
  let changed = Promise.withResolvers<void>();
  const wake = (): void => changed.resolve();
  const unwatch = await store.log.watch(ref, wake);
  signal?.addEventListener("abort", wake);
  try {
    while (!signal?.aborted) {
      changed = Promise.withResolvers<void>();
      const reached = yield* nextPage(runtime, ref, position);
      if (!reached) return;
      position = reached.position;
      if (position < reached.version) {
        await setImmediate();
        continue;
      }
      const timer = setTimeout(wake, pollMs);
      await changed.promise;
      clearTimeout(timer);
    }
  } finally {
    signal?.removeEventListener("abort", wake);
    unwatch();
  }
}

/** Apart from the loop, which would hold a long event for as long as it waits. */
async function* nextPage(
  runtime: Runtime,
  ref: SessionRef,
  position: number,
): AsyncGenerator<PositionedLogEvent, { position: number; version: number } | undefined> {
  using claim = FOLLOWER_MEMORY.claim(ref.tenant);
  const slice = await runtime.store.log.read(ref, position, PAGE_EVENTS / 4, admittedPage(claim));
  if (!slice || lifeOf(slice) !== lifeOf(ref)) return undefined;
  // A redaction keeps every position. If one comes during the decoding, the page is read again.
  const current = { ...ref, incarnation: slice.incarnation };
  const events = await decodeEvents(runtime, current, position, slice.events).catch((error: unknown) => {
    if (isNotFound(error)) return [];
    throw error;
  });
  for (const { event } of events) yield { ...event, position: ++position };
  return { position, version: slice.version };
}
