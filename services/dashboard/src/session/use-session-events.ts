import type { Client } from "@turnfold/client";
import type { SessionEvent } from "@turnfold/protocol";
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";

const RESUBSCRIBE_MS = 2000;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Reports a session's events, and a `session_updated` whenever some may have been missed. */
export function useSessionEvents(client: Client, id: string, onEvent: (event: SessionEvent) => void): void {
  const report = useEffectEvent(onEvent);
  // A browser allows six connections to a server, so tabs in the background must not each hold one.
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  useEffect(() => {
    if (!isVisible) return undefined;
    const stop = new AbortController();
    let timer: number | undefined;
    const follow = async (): Promise<void> => {
      try {
        const events = await client.events(id, { signal: stop.signal });
        report({ type: "session_updated" });
        for await (const { event } of events) report(event);
      } catch {
        // The status is read next, and its failure is the one that the page shows.
      }
      if (stop.signal.aborted) return;
      report({ type: "session_updated" });
      timer = setTimeout(() => void follow(), RESUBSCRIBE_MS);
    };
    void follow();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [client, id, isVisible]);
}
