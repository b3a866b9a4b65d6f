import { setImmediate } from "node:timers/promises";
import { EMPTY_STATE, evolve, LOG_FORMAT_VERSION, type LogEvent } from "@turnfold/core";
import { TurnfoldError } from "@turnfold/protocol";
import type { Runtime } from "../runtime.ts";
import type { LoadedSession, SizedEntry } from "./session-cache.ts";

export const PAGE_EVENTS = 256;

/** Raise it when `SessionState` changes shape. Older snapshots are then passed over, and the log is replayed. */
const SNAPSHOT_VERSION = 1;

export const snapshotOf = (session: LoadedSession): string => JSON.stringify([SNAPSHOT_VERSION, session]);

export function sessionNotFound(): TurnfoldError {
  return new TurnfoldError("not_found", "No such session");
}

/** The session at the head of its log: the cached state or the snapshot, and the events since. */
export async function loadSession(runtime: Runtime, id: string): Promise<LoadedSession | undefined> {
  const { store, cache, tenant } = runtime;
  const key = { tenant, id };
  let session = cache.get(key) ?? parseSnapshot(await store.log.readSnapshot(key));
  for (;;) {
    const slice = await store.log.read(key, session?.state.version ?? 0, PAGE_EVENTS);
    // A log shorter than the cached state was restored from a backup.
    if (
      !slice ||
      (session && (slice.incarnation !== session.ref.incarnation || slice.version < session.state.version))
    ) {
      cache.forget(key);
      if (!slice) return undefined;
      session = undefined;
      continue;
    }
    session ??= {
      ref: { ...key, incarnation: slice.incarnation },
      state: EMPTY_STATE,
      bytes: 0,
      snapshotVersion: 0,
    };
    if (slice.events.length > 0) {
      const events = slice.events.map(parseEvent);
      rememberEntries(runtime, session, events, slice.events);
      session = advance(session, events.reduce(evolve, session.state), slice.events);
    }
    if (session.state.version >= slice.version) break;
    await setImmediate();
  }
  cache.put(session);
  return session;
}

export function advance(
  session: LoadedSession,
  state: LoadedSession["state"],
  texts: readonly string[],
): LoadedSession {
  return { ...session, state, bytes: texts.reduce((sum, text) => sum + text.length, session.bytes) };
}

/** Adds new entries to the cache, if it holds this session's context. Sessions that are only written skip it. */
export function rememberEntries(
  { cache }: Runtime,
  { ref, state }: LoadedSession,
  events: readonly LogEvent[],
  texts: readonly string[],
): void {
  if (!cache.entriesOf(ref)) return;
  const reset = events.findLast((event) => event.type === "context_reset");
  cache.addEntries(ref, sizedEntries(state.version, events, texts), reset?.totals.keptFrom);
}

/** The entries among events that follow position `after`. */
export function sizedEntries(
  after: number,
  events: readonly LogEvent[],
  texts: readonly string[],
): SizedEntry[] {
  return events.flatMap((event, index) =>
    event.type === "entry_appended"
      ? [{ logged: { ...event, position: after + index + 1 }, size: texts[index]!.length }]
      : [],
  );
}

export function parseEvent(text: string): LogEvent {
  const event = JSON.parse(text) as LogEvent;
  if (event.type === "session_created" && event.formatVersion > LOG_FORMAT_VERSION) {
    const versions = `format ${event.formatVersion}, and this Turnfold reads up to ${LOG_FORMAT_VERSION}`;
    throw new TurnfoldError("internal", `The session was stored in ${versions}. Upgrade Turnfold`);
  }
  return event;
}

function parseSnapshot(text: string | undefined): LoadedSession | undefined {
  if (text === undefined) return undefined;
  const [version, session] = JSON.parse(text) as [number, LoadedSession];
  return version === SNAPSHOT_VERSION ? session : undefined;
}
