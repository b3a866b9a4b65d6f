import { randomBytes } from "node:crypto";
import { dueJobs, expiresAt } from "../jobs/due-work.ts";
import type { Runtime } from "../runtime.ts";
import { emptySession, loadSession } from "./load-session.ts";
import { sessionNotFound } from "./read-events.ts";
import type { LoadedSession } from "./session-cache.ts";
import { SessionReader } from "./session-reader.ts";

export function blankSession({ tenant }: Runtime, id: string): LoadedSession {
  return emptySession({ tenant, id, incarnation: randomBytes(12).toString("hex") });
}

export const hasExpired = (runtime: Runtime, session: LoadedSession): boolean =>
  expiresAt(session.state) <= runtime.deps.now();

/** Loads a session. One that has expired is erased here, so that it is gone on time whenever the sweeper comes. */
export async function loadLiveSession(runtime: Runtime, id: string): Promise<LoadedSession | undefined> {
  for (;;) {
    const session = await loadSession(runtime, id);
    if (!session || !hasExpired(runtime, session)) return session;
    await eraseSession(runtime, session, session.state.version);
  }
}

export async function openSession(runtime: Runtime, id: string): Promise<SessionReader> {
  const session = await loadLiveSession(runtime, id);
  if (!session || session.state.importing) throw sessionNotFound();
  return new SessionReader(runtime, session);
}

export async function eraseSession(
  { store, cache }: Runtime,
  session: Pick<LoadedSession, "ref" | "state">,
  expectedVersion?: number,
): Promise<void> {
  const erased = await store.log.delete(session.ref, expectedVersion);
  cache.forget(session.ref);
  const jobs = dueJobs(session).map(({ job }) => job);
  if (erased && jobs.length > 0) await store.queue.remove(jobs);
}
