import { setImmediate } from "node:timers/promises";
import { EMPTY_STATE, evolve } from "@turnfold/core";
import { inSlices, mapInSlices, parseInSteps, piecesOf, stringifyInSteps } from "@turnfold/slices";
import { currentClaim } from "../memory-share.ts";
import type { SessionRef } from "../ports/session-log.ts";
import type { Runtime } from "../runtime.ts";
import { admittedPage, decodeEvents, PAGE_EVENTS, type ReadEvent, sizedEntries } from "./read-events.ts";
import type { LoadedSession } from "./session-cache.ts";
import { withPrecedent } from "./stored-events.ts";

/** Raise it when `SessionState` changes shape. Older snapshots are then passed over, and the log is replayed. */
const SNAPSHOT_VERSION = 4;

export const snapshotOf = (session: LoadedSession): Promise<string> =>
  inSlices(stringifyInSteps([SNAPSHOT_VERSION, session]));

export const emptySession = (ref: SessionRef): LoadedSession => ({
  ref,
  state: EMPTY_STATE,
  bytes: 0,
  snapshotVersion: 0,
  precedents: {},
});

/** The session at the head of its log: the cached state or the snapshot, and the events since. */
export async function loadSession(runtime: Runtime, id: string): Promise<LoadedSession | undefined> {
  const { store, cache, tenant } = runtime;
  const key = { tenant, id };
  let session = cache.get(key) ?? (await parseSnapshot(await store.log.readSnapshot(key)));
  for (;;) {
    const slice = await store.log.read(
      key,
      session?.state.version ?? 0,
      PAGE_EVENTS,
      admittedPage(currentClaim()),
    );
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
    session ??= emptySession({ ...key, incarnation: slice.incarnation });
    if (slice.events.length > 0) session = await replay(runtime, session, slice.events);
    if (session.state.version >= slice.version) break;
    await setImmediate();
  }
  cache.put(session);
  return session;
}

async function replay(
  runtime: Runtime,
  session: LoadedSession,
  stored: readonly string[],
): Promise<LoadedSession> {
  const events = await decodeEvents(runtime, session.ref, session.state.version, stored);
  rememberEntries(runtime, session.ref, events);
  let { state, precedents } = session;
  for (const [offset, read] of events.entries()) {
    state = evolve(state, read.event);
    precedents = withPrecedent(precedents, read, stored[offset]!);
  }
  return { ...session, state, precedents, bytes: session.bytes + (await sizeOfTexts(stored)) };
}

export async function sizeOfTexts(texts: readonly string[]): Promise<number> {
  const sizes = await mapInSlices(
    texts.flatMap((text) => piecesOf(text)),
    (piece) => Buffer.byteLength(piece),
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Adds new entries to the cache, if it holds this session's context. Sessions that are only written skip it. */
export function rememberEntries({ cache }: Runtime, ref: SessionRef, events: readonly ReadEvent[]): void {
  if (!cache.entriesOf(ref)) return;
  const reset = events.map(({ event }) => event).findLast((event) => event.type === "context_reset");
  cache.addEntries(
    ref,
    sizedEntries(events),
    reset && { thread: reset.thread, before: reset.totals.keptFrom },
  );
}

async function parseSnapshot(text: string | undefined): Promise<LoadedSession | undefined> {
  if (text === undefined) return undefined;
  const [version, session] = (await inSlices(parseInSteps(text))) as [number, LoadedSession];
  return version === SNAPSHOT_VERSION ? session : undefined;
}
