import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { PAGE_EVENTS, parseEvent } from "./load-session.ts";
import type { PositionedLogEvent } from "./session-reader.ts";

/**
 * Yields the events after a position as they are written, until the signal fires or the session is deleted.
 * It reads only when pulled, so a slow consumer holds one page at most. `pollMs` covers a lost wake-up.
 */
export async function* followLog(
  { store }: Runtime,
  ref: SessionRef,
  options: { after: number; pollMs: number; signal?: AbortSignal | undefined },
): AsyncGenerator<PositionedLogEvent> {
  const { signal, pollMs } = options;
  let position = options.after;
  let changed = Promise.withResolvers<void>();
  const wake = (): void => changed.resolve();
  const unwatch = await store.log.watch(ref, wake);
  signal?.addEventListener("abort", wake);
  try {
    while (!signal?.aborted) {
      changed = Promise.withResolvers<void>();
      const slice = await store.log.read(ref, position, PAGE_EVENTS / 4);
      if (slice?.incarnation !== ref.incarnation) return;
      for (const text of slice.events) yield { ...parseEvent(text), position: ++position };
      if (position < slice.version) continue;
      const timer = setTimeout(wake, pollMs);
      await changed.promise;
      clearTimeout(timer);
    }
  } finally {
    signal?.removeEventListener("abort", wake);
    unwatch();
  }
}
